"""Read a lecture file, index it, search it and store it."""

from aiprof.decks.courses import Course, CourseStore
from aiprof.decks.deck import Block, Deck, IndexEntry, Manifest, Reading, Sight
from aiprof.decks.disk import DiskLimit
from aiprof.decks.library import DeckLibrary
from aiprof.decks.questions import AskedQuestion, QuestionLog
from aiprof.decks.search import Hit, SearchResult, key_terms

__all__ = [
    "AskedQuestion",
    "Block",
    "Course",
    "CourseStore",
    "Deck",
    "DeckLibrary",
    "DiskLimit",
    "Hit",
    "IndexEntry",
    "Manifest",
    "QuestionLog",
    "Reading",
    "SearchResult",
    "Sight",
    "key_terms",
]
