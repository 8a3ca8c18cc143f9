"""A PDF as a lecture."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from aiprof.core import InputError
from aiprof.core.progress import ProgressCallback, ignore_progress
from aiprof.decks.deck import Block, IndexEntry, Reading
from aiprof.decks.reading.entries import index_entry

MAX_PAGES = 2000


@dataclass(frozen=True)
class SlidePlan:
    slide: int
    pages: list[int]
    label: str | None


@dataclass(frozen=True)
class ReadSlide:
    picture: bytes
    reading: Reading
    entry: IndexEntry


class PdfLecture:
    def __init__(self, path: Path, name: str, *, one_slide_per_page: bool = False) -> None:
        import pymupdf

        try:
            self._document: Any = pymupdf.Document(path, filetype="pdf")
        except RuntimeError as error:
            raise InputError(f"{name} is a damaged PDF.") from error
        if self._document.needs_pass:
            raise InputError(f"{name} is protected by a password. Save a copy without one.")
        self.page_count = len(self._document)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._document.close()

    def plan(self, progress: ProgressCallback = ignore_progress) -> list[SlidePlan]:
        return [SlidePlan(n, [n], None) for n in range(1, self.page_count + 1)]

    def read(self, slide: int) -> ReadSlide:
        page = self._document[slide - 1]
        w, h = page.rect.width, page.rect.height
        zoom = 1600 / max(w, h)
        blocks = [
            Block(text=" ".join(text.split()), box=(x0 / w, y0 / h, x1 / w, y1 / h))
            for x0, y0, x1, y1, text, *_ in page.get_text("blocks", sort=True, flags=0)
            if text.strip()
        ]
        reading = Reading(text="\n".join(b.text for b in blocks), blocks=blocks, readers=["text"])
        picture = page.get_pixmap(matrix=(zoom, 0, 0, zoom, 0, 0)).tobytes("png")
        return ReadSlide(picture, reading, index_entry(reading, slide, [slide], None))
