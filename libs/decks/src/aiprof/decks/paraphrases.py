"""Joining groups of questions that ask the same in other words, when a model is at hand."""

import re
from collections.abc import Iterable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from aiprof.core import ServiceError
from aiprof.decks.deck import Deck
from aiprof.decks.grouping import QuestionGroup, QuestionOverview, SlideQuestions, most_asked_first
from aiprof.inference import Models

_SAME_MEANING = 0.85
# The model shares the processor with a class that may be running.
_MOST_COMPARED, _MOST_REMEMBERED = 200, 2000
# Short, and in Latin letters: to an English model all other writing looks alike.
_READABLE = re.compile("(?=.*[A-Za-z]{2})[ -\u024f\u2010-\u2027]{1,200}")

_Vectors = dict[str, NDArray[np.float32]]


class Paraphrases:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._remembered: _Vectors = {}

    async def joined(self, overview: QuestionOverview, deck: Deck) -> QuestionOverview:
        """Unchanged unless the deck is English and the embedding model is already loaded."""
        ready = any(s.role == "embedding" and s.state == "ready" for s in self._models.status())
        english = deck.manifest.language.partition("-")[0].lower() == "en"
        vectors: _Vectors = {}
        if ready and english and not self._models.mock:
            with suppress(ServiceError):
                vectors = await self._vectors(_worth_comparing(overview))
        if not vectors:
            return overview
        slides = (SlideQuestions(s.slide, _joined(s.groups, vectors)) for s in overview.slides)
        return QuestionOverview(tuple(slides), _joined(overview.unanswered, vectors))

    async def _vectors(self, texts: list[str]) -> _Vectors:
        vectors = {text: self._remembered[text] for text in texts if text in self._remembered}
        if new := [text for text in texts if text not in vectors]:
            encoder = await self._models.embedding()
            vectors.update(zip(new, await encoder.embed(new), strict=True))
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.clear()
        self._remembered |= vectors
        return vectors


def _worth_comparing(overview: QuestionOverview) -> list[str]:
    lists = [*(slide.groups for slide in overview.slides), overview.unanswered]
    groups = [group for groups in lists if len(groups) > 1 for group in groups]
    texts = (group.text for group in sorted(groups, key=lambda group: -group.count))
    return list(dict.fromkeys(filter(_READABLE.fullmatch, texts)))[:_MOST_COMPARED]


def _joined(groups: Iterable[QuestionGroup], vectors: _Vectors) -> tuple[QuestionGroup, ...]:
    firsts: dict[str, QuestionGroup] = {}
    unread = []
    for group in groups:
        if (vector := vectors.get(group.text)) is None:
            unread.append(group)
            continue
        closeness, first = max(((float(vector @ vectors[t]), t) for t in firsts), default=(0, ""))
        if closeness >= _SAME_MEANING:
            firsts[first] = QuestionGroup(firsts[first].questions + group.questions)
        else:
            firsts[group.text] = group
    return most_asked_first([*firsts.values(), *unread])
