"""The checks on a file that need no parser, and its hash."""

import hashlib
import stat
from pathlib import Path

from aiprof.core import InputError

MEGABYTE = 1024 * 1024
MAX_BYTES = 250 * MEGABYTE


def deck_id_of(file: Path) -> str:
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
            raise InputError(f"{file} is {kind}, not a lecture file.")
        if not status.st_size:
            raise InputError(f"{file.name} is empty.")
        if status.st_size > MAX_BYTES:
            raise InputError(
                f"{file.name} is too large: it has {status.st_size / MEGABYTE:,.1f} MB, and the "
                f"limit is {MAX_BYTES // MEGABYTE} MB. Split it, or compress its pictures."
            )
        return sha256(file)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error


def sha256(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
