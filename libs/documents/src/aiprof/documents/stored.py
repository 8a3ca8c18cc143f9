"""Reading the JSON file of an outline or a quiz."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from aiprof.core import InputError
from aiprof.core.errors import describe_invalid
from aiprof.core.files import read_bytes

Stored = TypeVar("Stored", bound=BaseModel)


def read_stored(path: Path, model: type[Stored]) -> Stored:
    """The default of the model's `format_version` is the newest that is read."""
    name = model.__name__.lower()
    try:
        # Given bytes, json recognises UTF-8, UTF-16 and their byte-order marks.
        fields = json.loads(read_bytes(path), strict=False)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not a JSON {name}: it is not UTF-8 text.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}.") from error
    if not isinstance(fields, dict):
        raise InputError(f"{path} must hold the {name} as one JSON object.")
    version, newest = fields.get("format_version"), model.model_fields["format_version"].default
    if isinstance(version, int) and version > newest:
        raise InputError(
            f"{path} has format_version {version}, and this AI Prof reads up to {newest}. "
            "Upgrade AI Prof to open it."
        )
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{path} is not a valid {name}: {describe_invalid(error)}.") from error
