"""Read a lecture file, index it, search it and store it."""

from aiprof.decks.courses import Course, CourseStore
from aiprof.decks.deck import Block, Deck, IndexEntry, Manifest, Reading, Sight
from aiprof.decks.disk import DiskLimit
from aiprof.decks.grouping import QuestionGroup, QuestionOverview, SlideQuestions, group_questions
from aiprof.decks.library import DeckLibrary
from aiprof.decks.paraphrases import Paraphrases
from aiprof.decks.question_csv import questions_csv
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
    "Paraphrases",
    "QuestionGroup",
    "QuestionLog",
    "QuestionOverview",
    "Reading",
    "SearchResult",
    "Sight",
    "SlideQuestions",
    "group_questions",
    "key_terms",
    "questions_csv",
]
