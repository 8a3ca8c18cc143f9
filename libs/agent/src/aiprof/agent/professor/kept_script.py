"""A script that somebody has settled on, with its recording. No model ever writes over it.

It lies in a course's folder, or in the folder of a deck that comes with its author's script.
"""

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel

from aiprof.agent.professor.beat import Line
from aiprof.core import InputError
from aiprof.core.files import write_json
from aiprof.decks import Deck

FORMAT_VERSION = 1


class KeptSlide(BaseModel):
    # Its last page in the source, and its place among the slides of that page. A better reader
    # may number the slides anew.
    page: int
    part: int = 1
    # False for what the model wrote and the teacher left as it was.
    edited: bool
    lines: list[Line]


class _Record(BaseModel):
    format_version: int = FORMAT_VERSION
    # Shown beside the lecture, such as who wrote the script.
    note: str = ""
    suggestions: list[str] = []
    slides: list[KeptSlide] = []


class KeptScript:
    def __init__(self, folder: Path, deck: Deck) -> None:
        self._path = folder / "script.json"
        self._audio = folder / "audio"
        self._deck = deck
        self._read: tuple[object, _Record] = (None, _Record())

    @property
    def note(self) -> str:
        return self._record().note

    @property
    def suggestions(self) -> list[str]:
        return self._record().suggestions

    def get(self, slide: int) -> KeptSlide | None:
        place = self._place_of(slide)
        return next((s for s in self._record().slides if (s.page, s.part) == place), None)

    def put(self, slide: int, lines: list[Line], *, edited: bool) -> None:
        page, part = self._place_of(slide)
        slides = [*self._others(slide), KeptSlide(page=page, part=part, edited=edited, lines=lines)]
        self._change(slides=sorted(slides, key=lambda kept: (kept.page, kept.part)))

    def remove(self, slide: int) -> None:
        self._change(slides=self._others(slide))

    def introduce(self, note: str, suggestions: list[str]) -> None:
        self._change(note=note, suggestions=suggestions)

    def clip_path(self, text: str) -> Path:
        name = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
        return self._audio / f"{name}.mp3"

    def remove_unused_clips(self) -> None:
        used = {self.clip_path(line.text) for kept in self._record().slides for line in kept.lines}
        for clip in set(self._audio.glob("*.mp3")) - used:
            clip.unlink(missing_ok=True)

    def _place_of(self, slide: int) -> tuple[int, int]:
        page = self._deck.entry(slide).pages[-1]
        return page, sum(entry.pages[-1] == page for entry in self._deck.manifest.index[:slide])

    def _others(self, slide: int) -> list[KeptSlide]:
        place = self._place_of(slide)
        return [kept for kept in self._record().slides if (kept.page, kept.part) != place]

    def _change(self, **fields: object) -> None:
        write_json(self._path, self._record().model_copy(update=fields).model_dump())
        self._read = (None, _Record())

    def _record(self) -> _Record:
        try:
            found = self._path.stat()
            if (stamp := (found.st_mtime_ns, found.st_size, found.st_ino)) != self._read[0]:
                self._read = stamp, _parse(self._path.read_bytes())
        except FileNotFoundError:
            return _Record()
        except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise InputError(
                "This lecture's saved script (script.json) is damaged. It has been left as it is."
            ) from error
        return self._read[1]


def _parse(content: bytes) -> _Record:
    record = json.loads(content)
    if (version := record["format_version"]) > FORMAT_VERSION:
        raise InputError(
            f"This lecture's script has format version {version}, and this AI Prof reads up to "
            f"{FORMAT_VERSION}. Upgrade AI Prof."
        )
    return _Record.model_validate(record)
