"""Scoring a deck's slides for a question. It computes, and neither waits nor writes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aiprof.decks.deck import Deck
from aiprof.decks.search.hearing import Corrector
from aiprof.decks.search.lexical import Term, WordIndex, coverage, terms_of
from aiprof.decks.search.passages import pieces_of
from aiprof.decks.search.references import mentions_picture, named_slides
from aiprof.decks.search.result import Hit, SearchResult
from aiprof.decks.search.terms import rare_terms
from aiprof.decks.search.words import Language, language, language_of, runs

Scores = NDArray[np.floating]

# What each kind of evidence adds to a cosine.
_ALL_THE_WORDS = 0.2
_HAS_A_PICTURE = 0.05
_IS_CURRENT = 0.03
_IS_NAMED = 2
# The score that a slide needs when the question's rare words are not in the deck.
_COVERED = 0.45
_SAMPLE_CHARACTERS = 3000


@dataclass(frozen=True)
class Question:
    text: str
    language: Language


class Ranker:
    def __init__(self, deck: Deck) -> None:
        self._index = deck.manifest.index
        self._readings = [deck.reading(entry.slide) for entry in self._index]
        slides = list(zip(self._index, self._readings, strict=True))
        cut = [pieces_of(entry, reading) for entry, reading in slides]
        self.pieces = [piece for pieces in cut for piece in pieces]
        self._owners = np.repeat(np.arange(len(cut)), [len(pieces) for pieces in cut])
        self._piece_words = WordIndex([piece.text for piece in self.pieces])
        texts = ["\n".join([e.title, r.text, r.notes, *e.concepts, *e.visuals]) for e, r in slides]
        self._slide_words = WordIndex(texts)
        self._pictured = np.array([bool(e.visuals or r.figures) for e, r in slides])
        self.language = language(deck.manifest.language)
        if self.language.code == "und":
            self.language = language_of(" ".join(texts)[:_SAMPLE_CHARACTERS], "en")
        self._corrector = Corrector(
            rare_terms(self._readings, self.language.code),
            (word for text in texts for word in runs(text)),
        )

    def understand(self, question: str) -> Question:
        asked_in = language_of(question, self.language.code)
        return Question(self._corrector.correct(question, asked_in), asked_in)

    def rank(
        self, question: Question, cosines: Scores | None, limit: int, current: int | None
    ) -> SearchResult:
        """`cosines` has one for each piece. Without it, only the words count."""
        terms = terms_of(question.text, question.language)
        matches = self._slide_words.matches(terms)
        meaning = np.zeros(len(self.pieces)) if cosines is None else cosines
        in_piece = coverage(terms, self._piece_words.matches(terms))
        piece_scores = meaning + _ALL_THE_WORDS * in_piece
        scores = np.zeros(len(self._index))
        np.maximum.at(scores, self._owners, meaning)
        scores += _ALL_THE_WORDS * coverage(terms, matches)
        if mentions_picture(question.text):
            scores += _HAS_A_PICTURE * self._pictured
        for slide in named_slides(question.text, self._index, current):
            scores[slide - 1] += _IS_NAMED
        in_deck = self._is_covered(question, terms, matches, float(scores.max()))
        if current is not None:
            scores[current - 1] += _IS_CURRENT if terms else 1
        best = np.argsort(-scores, kind="stable")[:limit]
        hits = [self._hit(row, float(scores[row]), piece_scores) for row in best]
        return SearchResult(hits, in_deck, question.text)

    def _is_covered(
        self, question: Question, terms: list[Term], matches: Scores, best: float
    ) -> bool:
        missing = [t.rarity for t, row in zip(terms, matches, strict=True) if not row.any()]
        return best >= _COVERED * min(sum(missing), 1)

    def _hit(self, row: int, score: float, piece_scores: Scores) -> Hit:
        entry, reading = self._index[row], self._readings[row]
        own = sorted(np.flatnonzero(self._owners == row), key=lambda i: -piece_scores[i])
        ranked = [text for i in own for text in self.pieces[i].passages]
        passages = dict.fromkeys([*ranked, *(block.text for block in reading.blocks)])
        return Hit(entry.slide, entry.pages, score, list(passages))
