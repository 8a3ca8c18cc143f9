"""Saving an outline as the files that a teacher uses."""

import re
from pathlib import Path

from aiprof.core.files import write_atomically
from aiprof.documents.layout import lay_out
from aiprof.documents.outline import Outline

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_NOT_IN_NAMES = re.compile(r"[\s\x00-/:-@\[-`{-\x9f]+")


def write_pptx(outline: Outline, path: Path) -> None:
    """Write the whole deck or nothing. Raises InputError if `path` cannot be written."""
    from aiprof.documents.pptx_writer import render_pptx

    write_atomically(path, render_pptx(lay_out(outline)))


def file_stem(title: str) -> str:
    """A file name for `title`, in its own script, that is valid on every system."""
    stem = _NOT_IN_NAMES.sub("-", title.lower())[:50].strip("-")
    return f"{stem}-lesson" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "lesson"
