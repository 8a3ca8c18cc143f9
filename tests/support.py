"""Helpers that tests of several members share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def corpus_file(name):
    """A real deck from a folder beside the checkout; the test is skipped without it."""
    path = ROOT.parent / "shared" / "corpus" / name
    if not path.exists():
        pytest.skip("no corpus beside the checkout")
    return path


def run_aiprof(*args, stdin=None, cwd=None, env=None):
    return subprocess.run(
        [sys.executable, "-m", "aiprof.app", *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, **(env or {})},
    )


def assert_refused(result, *causes, code=2):
    assert result.returncode == code, result.stderr
    assert "Traceback" not in result.stderr
    for cause in causes:
        assert cause in result.stderr
