"""Turn a PDF into slides, each with a picture, a reading and an index entry. Uses no Models."""

from aiprof.decks.reading.entries import describe_deck, index_entry
from aiprof.decks.reading.language import is_plainly_english
from aiprof.decks.reading.lecture import MAX_PAGES, PdfLecture, SlidePlan

# Raised whenever the same file would be read differently, so that unfinished work is not mixed.
READER_VERSION = 1

__all__ = [
    "MAX_PAGES",
    "READER_VERSION",
    "PdfLecture",
    "SlidePlan",
    "describe_deck",
    "index_entry",
    "is_plainly_english",
]
