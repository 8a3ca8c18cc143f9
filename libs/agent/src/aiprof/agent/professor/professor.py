"""Everything that is known and made for one deck, shared by all of its students."""

import asyncio
from contextlib import suppress
from pathlib import Path

from aiprof.agent.professor.answering import Answerer
from aiprof.agent.professor.answers import Answer, checked_question
from aiprof.agent.professor.locating import Situation
from aiprof.agent.professor.phrases import Phrases
from aiprof.agent.professor.script import Script
from aiprof.agent.professor.voice import Voice
from aiprof.agent.skills import SkillRegistry
from aiprof.agent.trace import TraceRecorder
from aiprof.core import AiProfError, InputError
from aiprof.decks import Deck, DeckLibrary, key_terms
from aiprof.inference import Models


class Professor:
    def __init__(
        self, deck: Deck, *, models: Models, decks: DeckLibrary, skills: SkillRegistry, traces: Path
    ) -> None:
        self.deck = deck
        self.models = models
        self.decks = decks
        self.skill = skills.get("live-professor")
        self.phrases = Phrases(self.skill)
        self.script = Script(deck, self.skill, self.phrases, models)
        self.voice = Voice(deck, models)
        self.answerer = Answerer(deck, self.skill, self.phrases, models, decks)
        self._traces = traces
        self._terms: list[str] = []
        self._warming: asyncio.Task[None] | None = None

    async def ask(self, question: str, slide: int = 1) -> Answer:
        """One whole answer, as a student on `slide` would get it in the lecture."""
        if not 1 <= slide <= self.deck.slide_count:
            raise InputError(f"There is no slide {slide}: the deck has {self.deck.slide_count}.")
        answer = Answer(checked_question(question), slide)
        trace = self.new_trace(question=answer.question, slide=slide)
        try:
            await self.answerer.write(answer, Situation(slide), trace, lambda line: None)
        finally:
            trace.save()
        return answer

    def warm_up(self) -> None:
        """Start on what the first question would otherwise wait for."""
        self._warming = self._warming or asyncio.create_task(self._warm())

    async def _warm(self) -> None:
        with suppress(AiProfError):
            self._terms = await asyncio.to_thread(key_terms, self.deck)
            await self.decks.search(self.deck, self.deck.manifest.title)

    def vocabulary(self, slide: int) -> list[str]:
        """Terms that a student on `slide` may say and a transcriber may not know."""
        return list(dict.fromkeys([*self.deck.entry(slide).concepts[:6], *self._terms]))

    def slide_called(self, label: str) -> int | None:
        """The slide with this printed number or, failing that, at this position."""
        at_position = int(label) if 1 <= int(label) <= self.deck.slide_count else None
        return self.deck.slide_with_label(label) or at_position

    def new_trace(self, **input: object) -> TraceRecorder:
        return TraceRecorder(
            self._traces,
            skill=self.skill.name,
            model=self.models.profile,
            input={"deck": self.deck.id, **input},
        )
