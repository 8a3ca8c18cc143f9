"""A lesson's words, apart from any layout, and their JSON file."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from aiprof.core import InputError
from aiprof.core.errors import describe_invalid
from aiprof.core.files import read_bytes, write_json
from aiprof.documents.escapes import restore_latex

FORMAT_VERSION = 1

SlideKind = Literal["objectives", "concept", "example", "check", "summary"]


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text


_Text = Annotated[str, AfterValidator(restore_latex)]
_Title = Annotated[_Text, AfterValidator(_not_blank)]


class Slide(BaseModel):
    """`$…$` marks maths in any of its text."""

    model_config = ConfigDict(extra="forbid")

    title: _Title
    kind: SlideKind = "concept"
    bullets: list[_Text] = []
    speaker_note: _Text = ""


class Outline(BaseModel):
    """The title slide is made from `title` and `subtitle`, and is not among `slides`."""

    model_config = ConfigDict(extra="forbid")

    format_version: Literal[1] = 1
    title: _Title
    subtitle: _Text = ""
    # Set when the mock engine wrote it; every file made from it then says so.
    mock: bool = False
    slides: list[Slide] = Field(min_length=1)


def read_outline(path: Path) -> Outline:
    """Raises InputError naming the file and the wrong line or field."""
    try:
        # Given bytes, json recognises UTF-8, UTF-16 and their byte-order marks.
        fields = json.loads(read_bytes(path), strict=False)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not a JSON outline: it is not UTF-8 text.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}.") from error
    if not isinstance(fields, dict):
        raise InputError(f'{path} must hold one JSON object with "title" and "slides".')
    version = fields.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError(
            f"{path} has format_version {version}, and this AI Prof reads up to "
            f"{FORMAT_VERSION}. Upgrade AI Prof to open it."
        )
    try:
        return Outline.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{path} is not a valid outline: {describe_invalid(error)}.") from error


def write_outline(outline: Outline, path: Path) -> None:
    write_json(path, outline.model_dump())
