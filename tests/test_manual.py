"""The manual's commands run, and its links lead somewhere."""

import re
import shlex
import urllib.request

import pytest

from tests.serving import running_app
from tests.support import ROOT, run_aiprof

README = (ROOT / "README.md").read_text("utf-8")
PAGES = [ROOT / "README.md", ROOT / "ARCHITECTURE.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_readmes_commands_run_in_their_order(tmp_path, monkeypatch):
    monkeypatch.setenv("AIPROF_PROFILE", "mock")
    for line in "".join(re.findall(r"```sh\n(.*?)```", README, re.S)).splitlines():
        match shlex.split(line, comments=True):
            case ["uv", "run", "pytest"]:
                assert "uv run pytest\n" in (ROOT / ".ci/run").read_text()
            case ["uv", "run", "aiprof", command, *rest] if not command.startswith("-"):
                result = run_aiprof(command, *rest, cwd=tmp_path)
                assert result.returncode == 0, result.stderr
            case ["uv", "run", "aiprof", *flags]:
                with running_app(*flags) as address, urllib.request.urlopen(address) as page:
                    assert b"Try the prepared lecture" in page.read()
            case _:
                pytest.fail(f"No way to run {line!r}")
    assert {"photosynthesis.pptx", "quiz.pdf"} <= {file.name for file in tmp_path.iterdir()}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert page.parent == ROOT or f"(docs/{page.name})" in README
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
