"""Everything that is known and made for one deck, shared by all of its students."""

from pathlib import Path

from aiprof.agent.professor.answers import Answer, Answerer, checked_question
from aiprof.agent.professor.script import Script
from aiprof.agent.professor.voice import Voice
from aiprof.agent.skills import SkillRegistry
from aiprof.agent.trace import TraceRecorder
from aiprof.core import InputError
from aiprof.decks import Deck, DeckLibrary
from aiprof.inference import Models


class Professor:
    def __init__(
        self, deck: Deck, *, models: Models, decks: DeckLibrary, skills: SkillRegistry, traces: Path
    ) -> None:
        self.deck = deck
        self.models = models
        self.skill = skills.get("live-professor")
        self.script = Script(deck, self.skill, models)
        self.voice = Voice(deck, models)
        self.answerer = Answerer(deck, self.skill, models, decks)
        self._traces = traces

    async def ask(self, question: str, slide: int = 1) -> Answer:
        """One whole answer, as a student on `slide` would get it in the lecture."""
        if not 1 <= slide <= self.deck.slide_count:
            raise InputError(f"There is no slide {slide}: the deck has {self.deck.slide_count}.")
        answer = Answer(checked_question(question), slide)
        await self.models.chat("professor")
        trace = self.new_trace(question=answer.question, slide=slide)
        try:
            await self.answerer.write(answer, trace, lambda line: None)
        finally:
            trace.save()
        return answer

    def new_trace(self, **input: object) -> TraceRecorder:
        loaded = next(status.info for status in self.models.status() if status.role == "professor")
        return TraceRecorder(
            self._traces,
            skill=self.skill.name,
            model=loaded or self.models.profile,
            input={"deck": self.deck.id, **input},
        )
