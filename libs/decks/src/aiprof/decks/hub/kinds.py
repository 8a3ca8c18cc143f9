"""Which files of a deck or a course travel, and what makes them sound.

The same checks run on the way out and on the way in, so whatever was saved can be restored.
"""

import json
import re
import struct
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from aiprof.decks import courses, questions, store
from aiprof.decks.deck import image_path
from aiprof.decks.hub.dataset import Content
from aiprof.decks.preparing.upload import MEGABYTE, sha256

MOST_BYTES = 2048 * MEGABYTE
_MOST_BYTES_A_FILE = {".json": 16 * MEGABYTE, ".png": 32 * MEGABYTE, ".sqlite": 64 * MEGABYTE}
_MOST_PIXELS = 25_000_000
# A polished script and its recording, which are nobody's cache.
_SCRIPT = r"script\.json|audio/[0-9a-f]{24}\.mp3"


@dataclass(frozen=True)
class Kind:
    noun: str
    # No other name is sent or fetched, so a dataset cannot choose where a file lands.
    names: re.Pattern[str]
    # Written last on either side: without it the rest does not count.
    seal: str
    # Takes a folder that is named as in the store. A newer format raises InputError.
    is_sound: Callable[[Path], bool]
    # Files that people add later, and how to read each whole. None means that it is damaged.
    additions: Mapping[str, Callable[[Path], bytes | None]] = field(default_factory=dict)

    def files(self, folder: Path) -> dict[str, Path]:
        found = [*folder.glob("*"), *folder.glob("*/*")]
        named = {file.relative_to(folder).as_posix(): file for file in sorted(found)}
        return {name: file for name, file in named.items() if self.names.fullmatch(name)}

    def contents(self, folder: Path) -> dict[str, Content] | None:
        """What to send, with the seal last. None if the folder is not sound.

        A damaged addition is left out, so that it neither replaces a good copy nor holds up the
        rest.
        """
        files = self.files(folder)
        sizes = {name: file.stat().st_size for name, file in files.items()}
        if not (within_limits(sizes) and self.is_sound(folder)):
            return None
        in_order = sorted(files, key=lambda name: name == self.seal)
        read = {name: self._content(name, files[name]) for name in in_order}
        return {name: content for name, content in read.items() if content is not None}

    def is_whole(self, folder: Path) -> bool:
        """Sound, with no damaged addition."""
        contents = self.contents(folder)
        return contents is not None and contents.keys() == self.files(folder).keys()

    def _content(self, name: str, file: Path) -> Content | None:
        if name in self.additions:
            return self.additions[name](file)
        # Records may be replaced while they are on their way, so they are read now.
        return file.read_bytes() if name.endswith(".json") else file


def within_limits(sizes: Mapping[str, int]) -> bool:
    return sum(sizes.values()) <= MOST_BYTES and all(
        0 <= size <= _MOST_BYTES_A_FILE.get(Path(name).suffix, MOST_BYTES)
        for name, size in sizes.items()
    )


def _is_sound_deck(folder: Path) -> bool:
    deck = store.DeckStore(folder.parent).load(folder.name)
    if deck is None or not store.is_intact(deck):
        return False
    try:
        return sha256(folder / "source.pdf") == _source_digest(folder) and all(
            entry.pages and _pixels(image_path(folder, entry.slide)) <= _MOST_PIXELS
            for entry in deck.manifest.index
        )
    except (OSError, ValueError, KeyError, TypeError, RecursionError, struct.error):
        return False


def _source_digest(folder: Path) -> object:
    if not (folder / "source.json").exists():
        return folder.name
    record = json.loads((folder / "source.json").read_bytes())
    store.refuse_newer(record["format_version"])
    return record["pdf_sha256"]


def _pixels(png: Path) -> int:
    with png.open("rb") as picture:
        chunk, width, height = struct.unpack(">12x4sII", picture.read(24))
    if chunk != b"IHDR":
        raise ValueError("The picture does not start with its size.")
    return int(width * height)


def _script(file: Path) -> bytes | None:
    content = file.read_bytes()
    try:
        return content if isinstance(json.loads(content)["format_version"], int) else None
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def _questions(file: Path) -> bytes | None:
    try:
        return questions.QuestionLog(file.parent).snapshot()
    except questions.DamagedLogError:
        return None


DECK = Kind(
    "deck",
    re.compile(
        r"manifest\.json|source\.(pdf|json)|slides/[0-9]{3,4}\.png|readings/[0-9]{3,4}\.json"
        f"|{_SCRIPT}"
    ),
    "manifest.json",
    _is_sound_deck,
)
COURSE = Kind(
    "course",
    re.compile(rf"course\.json|{re.escape(questions.FILE_NAME)}|{_SCRIPT}"),
    "course.json",
    courses.is_sound,
    {"script.json": _script, questions.FILE_NAME: _questions},
)
# By their folder, in the order in which they are saved: no course arrives before its deck.
KINDS = {"decks": DECK, "courses": COURSE}
