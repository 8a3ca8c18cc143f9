"""Find the slide that a question is about."""

from aiprof.decks.search.index import SearchIndex, search_by_words
from aiprof.decks.search.result import Hit, SearchResult
from aiprof.decks.search.terms import key_terms

__all__ = ["Hit", "SearchIndex", "SearchResult", "key_terms", "search_by_words"]
