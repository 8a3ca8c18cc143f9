"""What finished slides have taught, for the check and the summary that follow them."""

from itertools import chain, zip_longest
from typing import TypeVar

from aiprof.decks.words import shared
from aiprof.documents import Cycle, Process, Slide, Table, Timeline

T = TypeVar("T")


def facts_of(slide: Slide) -> list[str]:
    """Statements that can stand alone, the main one first."""
    visual = slide.visual
    if isinstance(visual, Table) and visual.header:
        cells = (zip(visual.header, row, strict=False) for row in visual.rows)
        return [f"{side}: {text}" for side, text in chain.from_iterable(cells)]
    if isinstance(visual, Table | Process | Cycle | Timeline):
        return [_said_once(line.replace(" | ", ": ")) for line in visual.lines()]
    return list(filter(None, [slide.lead, *slide.bullets]))


def interleaved(lists: list[list[T]]) -> list[T]:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item]


def _said_once(line: str) -> str:
    """Without the label in "Ridge: Ridges are long"."""
    label, _, text = line.partition(": ")
    return text if shared(label, text) == 1 else line
