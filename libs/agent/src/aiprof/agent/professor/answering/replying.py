"""Streams the model's reply, and speaks each sentence that the deck supports."""

import re
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field

from aiprof.agent.checks import Standing
from aiprof.agent.professor.answering.grounds import Ground, Grounds
from aiprof.agent.professor.answering.locating import Place
from aiprof.agent.professor.answering.speaker import Speaker
from aiprof.agent.professor.answering.working import figures
from aiprof.agent.professor.beat import Line
from aiprof.agent.professor.prompting.acted_lines import acted_schema, stream_acted_lines
from aiprof.agent.professor.sentences import is_finished, stream_sentences
from aiprof.agent.trace import TraceRecorder
from aiprof.core.text import (
    QUESTION_MARKS,
    any_pattern,
    capitalised,
    is_chinese,
    letter_count,
    repeats,
    stems,
)
from aiprof.inference import ChatBackend, ChatRequest, Message, Priority

_MOST_SENTENCES = 2
# About 35 words. Past this no further sentence is begun.
_ENOUGH_LETTERS = 190
# Small vocabularies spend two or three tokens on a Han letter.
_CHINESE_TOKENS = 2.4
# A reply with actions is mostly JSON.
_ACTION_TOKENS = 5
# The two marks that the Tutor prompt asks for.
_CORRECTION = re.compile(rf"^{any_pattern('correction')} ?[:：] ?", re.I)
_UNKNOWN = re.compile(r"Unknown\W*")


@dataclass
class Reply:
    said: list[str] = field(default_factory=list)
    # The sentence at which the checker stopped it.
    failed: Ground | None = None
    # Whether the model found nothing on it in the slides.
    unknown: bool = False
    wants_a_look: bool = False

    @property
    def answered(self) -> bool:
        return any(map(is_finished, self.said)) or (bool(self.said) and not self.failed)


@dataclass(frozen=True)
class Replier:
    chat: ChatBackend
    grounds: Grounds
    speaker: Speaker
    trace: TraceRecorder

    async def reply(
        self,
        messages: Sequence[Message],
        place: Place,
        *,
        may_invent: bool = False,
        most: int = _MOST_SENTENCES,
    ) -> Reply:
        """`may_invent` lets it make up an example, which is then said to be the professor's own."""
        # Code ends the reply sooner.
        scale = _CHINESE_TOKENS if is_chinese(place.question) else 1
        scale *= _ACTION_TOKENS if self.chat.writes_actions else 1
        most_tokens = round(self.chat.budget.reply_tokens * scale)
        schema = acted_schema() if self.chat.writes_actions else None
        request = ChatRequest(messages, most_tokens, schema, seed=0, priority=Priority.QUESTION)
        started, reply = time.monotonic(), Reply()
        async with aclosing(self._lines(request)) as lines:
            async for line in lines:
                goes_on = await self._take(line, place, reply, may_invent)
                if not goes_on or sum(map(is_finished, reply.said)) >= most:
                    break
        left_out = [reply.failed.verdict.sentence] if reply.failed else []
        written = "Unknown." if reply.unknown else " ".join(reply.said)
        self.trace.llm(messages, written, time.monotonic() - started, left_out=left_out)
        return reply

    async def _lines(self, request: ChatRequest) -> AsyncGenerator[Line, None]:
        reply, language = self.chat.stream(request), self.speaker.language
        if not self.chat.writes_actions:
            async with aclosing(stream_sentences(reply, language)) as sentences:
                async for sentence in sentences:
                    yield Line(text=sentence)
            return
        async with aclosing(stream_acted_lines(reply, language)) as lines:
            async for line in lines:
                if isinstance(line, Line):
                    yield line
                elif line == "stay":
                    self.speaker.answer.next = line

    async def _take(self, line: Line, place: Place, reply: Reply, may_invent: bool) -> bool:
        """Returns whether to go on to the next sentence."""
        if any(action.tool == "look_closer" for action in line.actions):
            reply.wants_a_look = True
            return False
        text = _CORRECTION.sub("", line.text)
        corrects = text != line.text and not reply.said
        text = line.text = capitalised(text) if corrects else text
        if _UNKNOWN.fullmatch(text):
            reply.unknown = not reply.said
            return False
        if self._says_nothing(text, place.question):
            return not reply.said
        leads_on = text.endswith((":", "："))
        if repeats(text, reply.said, self.grounds.language) or (leads_on and reply.said):
            return False
        is_direct = not (reply.said or corrects or place.pointed or place.earlier)
        ground = await (self.grounds.of_answer if is_direct else self.grounds.of)(text, place)
        # A checker that is switched off is the user's choice, but one that is missing is not.
        if ground.verdict.standing is Standing.UNCHECKED and self.grounds.checker.notice:
            return False
        # Nothing confirms an example, so it must at least be of something that the deck teaches.
        is_example = may_invent and (place.in_deck or ground.is_near)
        if is_example and ground.verdict.failed and not (ground.verdict.refuted or figures(text)):
            self.speaker.make_up(line, place.slide, ground.quotations)
            reply.said.append(text)
            return False
        # Unchecked, it has only search's word for being in the deck.
        if ground.verdict.failed or not (place.in_deck or ground.verdict.supported):
            reply.failed = ground
            # "Of course." or "Here is why:" only leads up to the answer.
            return not reply.said and (_is_scrap(text) or leads_on)
        if corrects and await self.grounds.refutes(place.question, ground.slide):
            self.speaker.perform(self.speaker.phrase("not_so"))
        line.checked = ground.verdict.supported
        self.speaker.rest_on(line, ground.slide, ground.quotations)
        reply.failed = None
        reply.said.append(text)
        long_enough = letter_count(" ".join(reply.said)) >= _ENOUGH_LETTERS and is_finished(text)
        return not (may_invent or long_enough)

    def _says_nothing(self, text: str, question: str) -> bool:
        """A bare "Yes." cannot be checked, and a statement in the question's words may be whole."""
        own, asked = (stems(each, self.grounds.language) for each in (text, question))
        return text.endswith(QUESTION_MARKS) or (_is_scrap(text) and own <= asked)


def _is_scrap(text: str) -> bool:
    return len(text.split()) < 3 and not is_chinese(text)
