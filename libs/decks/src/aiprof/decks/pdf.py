"""Pictures and text of a PDF's pages. The only module that imports PyMuPDF."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pymupdf

from aiprof.core import InputError
from aiprof.decks.deck import Block

PICTURE_PIXELS = 1600


@dataclass(frozen=True)
class Page:
    number: int
    of: int
    picture: bytes
    blocks: list[Block]


def read_pages(content: bytes, name: str) -> Iterator[Page]:
    if b"%PDF-" not in content[:1024]:
        raise InputError(f"{name} is not a PDF.")
    try:
        document: Any = pymupdf.Document(stream=content, filetype="pdf")
    except pymupdf.FileDataError as error:
        raise InputError(f"{name} is a damaged PDF.") from error
    with document:
        if document.needs_pass:
            raise InputError(f"{name} is protected by a password. Save a copy without one.")
        if not len(document):
            raise InputError(f"{name} has no pages.")
        for page in document:
            zoom = PICTURE_PIXELS / max(page.rect.width, page.rect.height)
            picture = page.get_pixmap(matrix=(zoom, 0, 0, zoom, 0, 0)).tobytes("png")
            yield Page(page.number + 1, len(document), picture, _blocks(page))


def _blocks(page: Any) -> list[Block]:
    width, height = page.rect.width, page.rect.height
    return [
        Block(text=" ".join(text.split()), box=(x0 / width, y0 / height, x1 / width, y1 / height))
        for x0, y0, x1, y1, text, *_ in page.get_text("blocks", sort=True, flags=0)
        if text.strip()
    ]
