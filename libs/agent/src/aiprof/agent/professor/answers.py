"""Answer one question: code finds the slide, and the model words the answer."""

import time
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field

from aiprof.agent.professor.beat import Action, Line
from aiprof.agent.professor.prompts import answer_prompt, beyond_deck_prompt
from aiprof.agent.professor.sentences import stream_sentences
from aiprof.agent.skills import Skill
from aiprof.agent.trace import TraceRecorder
from aiprof.core import InputError, ServiceError
from aiprof.decks import Deck, DeckLibrary
from aiprof.inference import ChatRequest, Models, Priority

LONGEST_QUESTION = 500
MOST_LINES = 3
NOT_IN_DECK = "This lecture doesn't cover that, so check what I say from general knowledge."


@dataclass
class Answer:
    question: str
    slide: int
    in_deck: bool = True
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


def checked_question(text: str) -> str:
    question = " ".join(text.split())
    if not question:
        raise InputError("The question is empty.")
    if len(question) > LONGEST_QUESTION:
        raise InputError(f"The question is too long: keep it to {LONGEST_QUESTION} characters.")
    return question


class Answerer:
    def __init__(self, deck: Deck, skill: Skill, models: Models, decks: DeckLibrary) -> None:
        self._deck = deck
        self._skill = skill
        self._models = models
        self._decks = decks

    async def write(
        self, answer: Answer, trace: TraceRecorder, add: Callable[[Line], None]
    ) -> None:
        """Fill in `answer`, which starts on the student's slide, passing on each new line."""

        def say(line: Line) -> None:
            answer.lines.append(line)
            add(line)

        started = time.monotonic()
        found = await self._decks.search(self._deck, answer.question)
        answer.in_deck = found.in_deck
        actions = []
        if found.in_deck:
            answer.slide = found.hits[0].slide
            actions = [Action(tool="goto_slide", args={"slide": answer.slide})]
            messages = answer_prompt(self._skill, self._deck, answer.slide, answer.question)
        else:
            say(Line(text=NOT_IN_DECK))
            messages = beyond_deck_prompt(self._skill, answer.question)
        chat = await self._models.chat("professor")
        request = ChatRequest(messages, max_tokens=100, temperature=0, priority=Priority.QUESTION)
        async with aclosing(stream_sentences(chat.stream(request))) as sentences:
            async for sentence in sentences:
                say(Line(text=sentence, actions=[] if answer.lines else actions))
                if len(answer.lines) == MOST_LINES:
                    break
        trace.llm(messages, answer.text, seconds=time.monotonic() - started, slide=answer.slide)
        if not answer.lines:
            raise ServiceError(f"{chat.info.preset} gave no answer. Try asking in other words.")
