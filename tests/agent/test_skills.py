import shutil
import subprocess
import sysconfig

import pytest

from aiprof.agent import SkillRegistry
from aiprof.core import InputError
from tests.support import ROOT

SKILL = """---
name: greet
description: Greets.
allowed-tools: wave bow
metadata:
  task: manners
  model_hints: small, large
---
Be kind.

## Morning
Say good morning.
```
## not a heading
```

## Evening
Say good evening.
"""


def registry_with(folder, text):
    (folder / "greet").mkdir(exist_ok=True)
    (folder / "greet" / "SKILL.md").write_bytes(text.encode())
    return SkillRegistry(folder)


@pytest.mark.parametrize(
    "folder", [path for path in (ROOT / "skills").iterdir() if path.is_dir()], ids=lambda p: p.name
)
def test_every_shipped_skill_is_valid(folder):
    command = shutil.which("agentskills", path=sysconfig.get_path("scripts"))
    result = subprocess.run([command, "validate", folder], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert SkillRegistry().get(folder.name).task


@pytest.mark.parametrize("text", [SKILL, "\ufeff" + SKILL.replace("\n", "\r\n")])
def test_fields_and_sections(tmp_path, text):
    registry = registry_with(tmp_path, text)
    skill = registry.get("greet")
    assert (skill.tools, skill.model_hints) == (("wave", "bow"), ("small", "large"))
    assert skill.prompt.startswith("Be kind.")
    assert skill.section("Morning") == "Say good morning.\n```\n## not a heading\n```"
    assert skill.section("Evening") == "Say good evening."
    assert registry.for_task("manners") == [skill]
    assert registry.for_task("other") == []


def test_top_level_fields_are_accepted(tmp_path):
    text = "---\nname: greet\ndescription: G.\ntask: t\ntools: [wave]\nmodel_hints: [m]\n---\nHi"
    skill = registry_with(tmp_path, text).get("greet")
    assert (skill.task, skill.tools, skill.model_hints) == ("t", ("wave",), ("m",))


def test_an_edit_reaches_a_skill_that_is_already_loaded(tmp_path):
    skill = registry_with(tmp_path, SKILL).get("greet")
    registry_with(tmp_path, SKILL.replace("good evening", "good night"))
    assert skill.section("Evening") == "Say good night."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Be kind.", "YAML fields"),
        ("---\nname: [\n---\n", "Cannot read"),
        (SKILL.replace("name: greet", "name: other"), "folder's name"),
        (SKILL.replace("description: Greets.\n", ""), "description"),
        (SKILL.replace("## Evening", "## Night"), "## Evening"),
    ],
)
def test_a_broken_skill_names_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        registry_with(tmp_path, text).get("greet").section("Evening")


def test_an_unknown_skill_lists_the_known_ones(tmp_path):
    with pytest.raises(InputError, match=r"'gret'.*greet"):
        registry_with(tmp_path, SKILL).get("gret")


def test_samples_may_be_parted_by_any_blank_lines(tmp_path):
    text = SKILL.replace("Say good evening.", "Greet.\n \nAda\nHi, Ada\n\n\n\nBo\nHi, Bo")
    task, turns = registry_with(tmp_path, text).get("greet").with_samples("Evening")
    assert [task, *(turn.content for turn in turns)] == ["Greet.", "Ada", "Hi, Ada", "Bo", "Hi, Bo"]
