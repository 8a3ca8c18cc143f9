"""Find the slide that a question is about."""

from dataclasses import dataclass

import numpy as np

from aiprof.decks.deck import Deck
from aiprof.inference import EmbeddingBackend

# Below this cosine a passage is about something else.
RELATED = 0.25


@dataclass(frozen=True)
class Hit:
    slide: int
    pages: list[int]
    score: float
    # The slide's passages, the most relevant first.
    passages: list[str]


@dataclass(frozen=True)
class SearchResult:
    hits: list[Hit]
    # False when nothing in the deck matches; `hits` then holds the least unlikely slides.
    in_deck: bool


class SearchIndex:
    def __init__(self, deck: Deck, encoder: EmbeddingBackend) -> None:
        self._deck = deck
        self._encoder = encoder
        self._passages = [
            (entry.slide, block.text)
            for entry in deck.manifest.index
            for block in deck.reading(entry.slide).blocks
        ]
        self._vectors = np.empty((0, 0), np.float32)

    async def build(self) -> None:
        if self._passages:
            self._vectors = await self._encoder.embed([text for _, text in self._passages])

    async def search(self, question: str, limit: int) -> SearchResult:
        if not self._passages:
            return SearchResult([], in_deck=False)
        scores = self._vectors @ (await self._encoder.embed([question]))[0]
        hits: dict[int, Hit] = {}
        for row in np.argsort(-scores):
            slide, text = self._passages[row]
            first = Hit(slide, self._deck.entry(slide).pages, float(scores[row]), [])
            hits.setdefault(slide, first).passages.append(text)
        return SearchResult(list(hits.values())[:limit], in_deck=bool(scores.max() >= RELATED))
