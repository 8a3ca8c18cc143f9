"""Reading users' files with clear errors, and writing files whole or not at all."""

import contextlib
import json
import os
import secrets
from pathlib import Path

from aiprof.core.errors import InputError


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def write_atomically(path: Path, content: bytes | str) -> None:
    """Replace `path` in one step, creating its folder. Raises InputError if it cannot."""
    draft = _draft_beside(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def write_json(path: Path, value: object) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=1) + "\n"
    # A lone surrogate, which UTF-8 cannot hold, becomes its JSON escape.
    write_atomically(path, text.encode(errors="backslashreplace"))


def require_writable(path: Path) -> None:
    """Fail now, rather than after minutes of work, if `path` could not be written."""
    try:
        if path.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder.")
        nearest = next(folder for folder in path.absolute().parents if folder.exists())
        probe = _draft_beside(nearest / path.name)
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise _unwritable(path, error) from error


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(8)}.part")


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write {path}: {error.strerror}.")
