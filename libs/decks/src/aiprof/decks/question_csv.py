"""A course's questions for a spreadsheet, in which nothing that was typed can run."""

import csv
import io
import unicodedata

from aiprof.decks.deck import Deck
from aiprof.decks.grouping import QuestionOverview

_HEADER = (
    "Slide",
    "Slide title",
    "Question",
    "Group",
    "Questions in the group",
    "In the lecture",
    "Asked on slide",
    "Day (UTC)",
)
_FORMULA_SIGNS = ("=", "+", "-", "@")


def questions_csv(overview: QuestionOverview, deck: Deck) -> bytes:
    """One row for each question. Excel needs the byte order mark to read it as UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADER)
    answered = (group for slide in overview.slides for group in slide.groups)
    for group in (*answered, *overview.unanswered):
        shared = (_inert(group.text), group.count)
        for asked in group.questions:
            where = (
                (asked.slide, _inert(deck.entry(asked.slide).title)) if asked.in_deck else ("", "")
            )
            facts = ("yes" if asked.in_deck else "no", asked.asked_on, asked.day.isoformat())
            writer.writerow((*where, _inert(asked.text), *shared, *facts))
    return sheet.getvalue().encode("utf-8-sig", errors="replace")


def _inert(text: str) -> str:
    """Where the list separator is a semicolon, a cell starts after each one, quoted or not."""
    line = "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)
    return ";".join(f"'{part}" if _could_run(part) else part for part in line.split(";"))


def _could_run(cell: str) -> bool:
    """Spreadsheets look past spaces, quotes and invisible marks, and fold full-width signs."""
    seen = (
        character
        for character in unicodedata.normalize("NFKC", cell)
        if character != '"' and unicodedata.category(character) not in ("Zs", "Cf")
    )
    return next(seen, "") in _FORMULA_SIGNS
