"""What an office file says about its slides, and how that joins the reading of their pages."""

import re
import unicodedata
from difflib import SequenceMatcher

from pydantic import BaseModel

from aiprof.decks.deck import Block, IndexEntry, Reading
from aiprof.decks.reading import index_entry

# A paragraph is already on the page if this share of its letters is, as whole words.
_FOUND = 0.8
# Rows grow when a replaced font wraps their text, by up to about this much of the slide.
_ROW_GROWTH = 0.05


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
    if rows := [block for block in slide.blocks if block.kind == "table"]:
        blocks = _with_rows(page.blocks, rows)
        page = page.model_copy(update={"blocks": blocks, "text": "\n".join(b.text for b in blocks)})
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
    entry.visuals = list(dict.fromkeys(slide.visuals + _unless_named(entry.visuals, slide.visuals)))
    return entry, reading


def _unless_named(seen: list[str], named: list[str]) -> list[str]:
    """The file's word for the kind of a chart outranks a guess from its pixels."""
    if not any(visual.endswith("chart") for visual in named):
        return seen
    return [re.sub(r"^(\w+ chart|scatter plot( with a line)?)", "chart", visual) for visual in seen]


def _with_rows(drawn: list[Block], rows: list[Block]) -> list[Block]:
    """The file knows a table's cells, which a page only suggests. Its rows take their place."""
    cells = _letters(" ".join(row.text for row in rows))

    def in_table(block: Block) -> bool:
        x, y = (block.box[0] + block.box[2]) / 2, (block.box[1] + block.box[3]) / 2
        boxes = (row.box for row in rows)
        inside = any(a <= x <= c and b <= y <= d + _ROW_GROWTH for a, b, c, d in boxes)
        return inside and block.kind != "title" and _is_drawn(block.text, cells)

    later = (i for i, b in enumerate(drawn) if in_table(b) or b.box[1] >= rows[-1].box[3])
    first = next(later, len(drawn))
    return drawn[:first] + rows + [block for block in drawn[first:] if not in_table(block)]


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
