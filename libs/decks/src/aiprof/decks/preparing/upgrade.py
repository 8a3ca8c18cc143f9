"""A deck is read again beside its present slides, so that it stays in use until the swap."""

import shutil
from pathlib import Path

from aiprof.core import InputError
from aiprof.decks.deck import Deck
from aiprof.decks.store import save_manifest


def staging_folder(folder: Path) -> Path:
    return folder / "upgrade"


def swap_in(deck: Deck) -> None:
    staged = staging_folder(deck.folder)
    try:
        # File by file, because Windows cannot rename a folder while a file in it is being served.
        for name in ("slides", "readings", "cache/entries"):
            (deck.folder / name).mkdir(parents=True, exist_ok=True)
            fresh = sorted(file.name for file in (staged / name).iterdir())
            for file_name in fresh:
                (staged / name / file_name).replace(deck.folder / name / file_name)
            for stale in {file.name for file in (deck.folder / name).iterdir()} - set(fresh):
                (deck.folder / name / stale).unlink()
    except OSError as error:
        raise InputError(f"Cannot write {deck.folder}: {error.strerror}.") from error
    save_manifest(deck)
    shutil.rmtree(staged, ignore_errors=True)
