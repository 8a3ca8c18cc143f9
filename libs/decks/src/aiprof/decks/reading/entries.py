"""What the index says about a slide and a deck, from their readings alone."""

import re
from collections import Counter
from collections.abc import Sequence

from aiprof.decks.deck import Block, IndexEntry, Reading
from aiprof.decks.reading.characters import has_words
from aiprof.decks.reading.concepts import concepts_of
from aiprof.decks.reading.language import language_of

_SUMMARY_LENGTH = 240
_TITLE_LENGTH = 70
_MOST_EQUATIONS = 6
_LANGUAGE_SAMPLE = 20_000


def index_entry(
    reading: Reading, slide: int, pages: Sequence[int], label: str | None, title: str | None = None
) -> IndexEntry:
    """`title` overrides the reading's own."""
    whole = (0.0, 0.0, 1.0, 1.0)
    blocks = reading.blocks or [Block(text=line, box=whole) for line in reading.text.splitlines()]
    visuals = _visuals(reading)
    title = " ".join((title or _title(blocks) or f"Slide {label or slide}").split())
    equations = dict.fromkeys(latex for block in blocks for latex in block.latex)
    return IndexEntry(
        slide=slide,
        pages=list(pages),
        label=label,
        title=title,
        summary=_summary(blocks, visuals, title),
        concepts=concepts_of(blocks),
        equations=list(equations)[:_MOST_EQUATIONS],
        visuals=visuals,
    )


def describe_deck(
    entries: Sequence[IndexEntry], readings: Sequence[Reading], fallback_title: str
) -> tuple[str, str]:
    """The deck's title, and its language as ISO 639-1 or "und"."""
    share = _LANGUAGE_SAMPLE // max(len(readings), 1) + 100
    prose = (
        " ".join(_texts(reading.blocks, "title", "text", "table", "label")) or reading.text
        for reading in readings
    )
    language = language_of(" ".join(text[:share] for text in prose))
    titled = entries and entries[0].title != f"Slide {entries[0].label or entries[0].slide}"
    sound = titled and not _has_only_stray_words(readings[0])
    return entries[0].title if sound else fallback_title, language


def _has_only_stray_words(reading: Reading) -> bool:
    """Whether OCR found words but no heading, and nothing else named the slide."""
    named = _texts(reading.blocks, "title") or (reading.sight and reading.sight.title)
    return "ocr" in reading.readers and not (named or {"text", "office"} & set(reading.readers))


def _texts(blocks: list[Block], *kinds: str) -> list[str]:
    return [block.text.strip() for block in blocks if block.kind in kinds and has_words(block.text)]


def _title(blocks: list[Block]) -> str:
    if titles := _texts(blocks, "title"):
        return titles[0]
    prose, labels = _texts(blocks, "text", "table"), _texts(blocks, "label")
    if len(labels) > len(prose):
        return _shortened(", ".join(labels), _TITLE_LENGTH)
    return _shortened(next(iter(prose + _texts(blocks, "code", "equation")), ""), _TITLE_LENGTH)


def _summary(blocks: list[Block], visuals: list[str], title: str) -> str:
    """The slide's own first words; failing those, what it shows."""
    parts = [text for text in _texts(blocks, "text", "table") if text != title]
    if sum(map(len, parts)) < 60:
        parts += [visual[0].upper() + visual[1:] for visual in visuals]
        parts += [block.text for block in blocks if block.kind == "equation"]
        parts += [", ".join(dict.fromkeys(_texts(blocks, "label"))), *_texts(blocks, "code")]
    ended = (p if re.search('[.!?:;,…。！？：；][”"]?$', p) else f"{p}." for p in parts if p)
    return _shortened(" ".join(ended), _SUMMARY_LENGTH) or title


def _shortened(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    ends = [m.end() for m in re.finditer(r"\w{3}[.!?](?= )|[。！？]", text[:length])]
    if ends and ends[-1] > 0.6 * length:
        return text[: ends[-1]]
    space = text.rfind(" ", length // 2, length)
    return text[: space if space > 0 else length - 1].rstrip(" ,;:.") + "…"


def _visuals(reading: Reading) -> list[str]:
    figures = Counter(figure.description for figure in reading.figures)
    visuals = [
        name if count == 1 else f"{name} ({count} of them)" for name, count in figures.items()
    ]
    kinds = Counter(block.kind for block in reading.blocks)
    return visuals + ["table"] * (kinds["table"] > 0) + ["code listing"] * (kinds["code"] > 1)
