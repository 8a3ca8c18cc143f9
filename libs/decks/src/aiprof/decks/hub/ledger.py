"""Which folders belong in the dataset, and how each looked when it was last saved.

A folder that looks different now is pending. Nothing is queued in memory, so a restart loses no
write, and code that changes a folder need not report it.
"""

import hashlib
import json
from pathlib import Path

from aiprof.core import InputError
from aiprof.core.errors import describe_newer
from aiprof.core.files import write_json
from aiprof.decks.hub.kinds import KINDS

FORMAT_VERSION = 1
SCRIPT = "script.json"

# One digest for all the files that travel, and one for the script alone.
Stamp = dict[str, str]


class Ledger:
    def __init__(self, home: Path, repo: str) -> None:
        self._home = home
        self._folder = home / "dataset" / repo.replace("/", "--")

    def has(self, folder: Path) -> bool:
        return self._note(folder).exists()

    def record(self, folder: Path, saved: Stamp | None) -> None:
        write_json(self._note(folder), {"format_version": FORMAT_VERSION, "saved": saved})

    def is_saved(self, folder: Path, part: str = "all") -> bool:
        try:
            note = json.loads(self._note(folder).read_bytes())
            if (version := note["format_version"]) > FORMAT_VERSION:
                raise InputError(describe_newer(self._note(folder), version, FORMAT_VERSION))
            return bool(note["saved"][part] == stamp(folder)[part])
        except (OSError, ValueError, KeyError, TypeError):
            return False

    def pending(self) -> list[Path]:
        """Decks before courses. Folders that are gone are forgotten."""
        waiting = []
        # Courses are listed first, so that none is seen without its deck.
        notes = [sorted((self._folder / name).glob("*.json")) for name in reversed(KINDS)]
        for note in (note for of_a_kind in reversed(notes) for note in of_a_kind):
            folder = self._home / note.parent.name / note.stem
            if not folder.exists():
                note.unlink(missing_ok=True)
            elif (folder / KINDS[note.parent.name].seal).exists() and not self.is_saved(folder):
                waiting.append(folder)
        return waiting

    def _note(self, folder: Path) -> Path:
        return self._folder / folder.parent.name / f"{folder.name}.json"


def stamp(folder: Path) -> Stamp:
    """Changes whenever one of the files that travel does."""
    states = {name: file.stat() for name, file in KINDS[folder.parent.name].files(folder).items()}
    facts = {name: (state.st_size, state.st_mtime_ns) for name, state in states.items()}
    parts = {"all": facts, SCRIPT: facts.get(SCRIPT)}
    return {part: hashlib.sha256(repr(of).encode()).hexdigest() for part, of in parts.items()}
