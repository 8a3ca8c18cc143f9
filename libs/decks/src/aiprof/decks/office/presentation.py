"""What an office file says about its slides, and how that joins the reading of their pages."""

import re
import unicodedata
from difflib import SequenceMatcher

from pydantic import BaseModel

from aiprof.decks.deck import Block, IndexEntry, Reading
from aiprof.decks.reading import index_entry

# A paragraph is already on the page if this share of its letters is, as whole words.
_FOUND = 0.8


class OfficeSlide(BaseModel):
    # Its position in the file, counting hidden slides.
    number: int
    title: str = ""
    notes: str = ""
    # Every paragraph and table row, with its shape's box.
    blocks: list[Block] = []
    visuals: list[str] = []


class Presentation(BaseModel):
    slide_count: int
    # The slides that are shown, one for each page of the PDF.
    slides: list[OfficeSlide]


def complete(entry: IndexEntry, page: Reading, slide: OfficeSlide) -> tuple[IndexEntry, Reading]:
    """Add the notes, the true title, the equations and any text that was not drawn."""
    drawn = _letters(page.text)
    missing = [block for block in slide.blocks if not _is_drawn(block.text, drawn)]
    reading = page.model_copy(
        update={
            "text": "\n".join(filter(None, [page.text, *(block.text for block in missing)])),
            "blocks": _with_latex(page.blocks, [b for b in slide.blocks if b not in missing])
            + missing,
            "notes": slide.notes,
            "readers": [*page.readers, "office"],
        }
    )
    title = slide.title or entry.title
    entry = index_entry(reading, entry.slide, [slide.number], entry.label, title)
    written = [latex for block in slide.blocks for latex in block.latex]
    entry.equations = list(dict.fromkeys(filter(_says_much, written + entry.equations)))
    entry.visuals = list(dict.fromkeys(slide.visuals + entry.visuals))
    return entry, reading


def _with_latex(drawn: list[Block], written: list[Block]) -> list[Block]:
    """Give each paragraph's exact formulas to the block that reads most like it."""
    exact: dict[int, list[str]] = {}
    for paragraph in written:
        if paragraph.latex and drawn:
            likeness = [SequenceMatcher(None, paragraph.text, b.text).ratio() for b in drawn]
            exact.setdefault(likeness.index(max(likeness)), []).extend(paragraph.latex)
    return [b.model_copy(update={"latex": exact.get(i, b.latex)}) for i, b in enumerate(drawn)]


def _says_much(latex: str) -> bool:
    """A lone symbol or number is set as maths too, but is no equation."""
    return not re.fullmatch(r"\\?\w*\W?", latex)


def _is_drawn(text: str, drawn: str) -> bool:
    if _letters(text) in drawn:
        return True
    # The page may break a paragraph, or order a table's cells, differently.
    words = [_letters(word) for word in text.split()]
    return sum(len(word) for word in words if word in drawn) >= _FOUND * sum(map(len, words))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
