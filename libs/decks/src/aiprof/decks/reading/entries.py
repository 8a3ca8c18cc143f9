"""What the index says about a slide and a deck, from their readings alone."""

from collections.abc import Sequence

from aiprof.decks.deck import IndexEntry, Reading


def index_entry(
    reading: Reading, slide: int, pages: Sequence[int], label: str | None, title: str | None = None
) -> IndexEntry:
    lines = reading.text.splitlines() or [f"Slide {slide}"]
    return IndexEntry(
        slide=slide,
        pages=list(pages),
        label=label,
        title=title or lines[0],
        summary=" ".join(lines[1:])[:240],
    )


def describe_deck(
    entries: Sequence[IndexEntry], readings: Sequence[Reading], fallback_title: str
) -> tuple[str, str]:
    import py3langid

    text = " ".join(reading.text for reading in readings)[:20000]
    return entries[0].title if entries else fallback_title, py3langid.classify(text)[0]
