"""The clips of one student's narration and answers, voiced as their lines are written."""

import time
from collections.abc import AsyncGenerator, Callable
from functools import partial

from aiprof.agent.professor.answers import Answer
from aiprof.agent.professor.beat import Line, LiveBeat, Position
from aiprof.agent.professor.locating import Situation
from aiprof.agent.professor.professor import Professor
from aiprof.agent.professor.utterance import Clip
from aiprof.agent.professor.voice import seconds_of, silent_clip
from aiprof.agent.trace import TraceRecorder
from aiprof.core import ServiceError


class Clips:
    def __init__(
        self, professor: Professor, trace: TraceRecorder, notify: Callable[[str], None]
    ) -> None:
        self._professor = professor
        self._trace = trace
        self._notify = notify
        self._voice_failing = False
        self._last_notice = ""

    async def narration(self, start: Position) -> AsyncGenerator[Clip, None]:
        for slide in range(start.slide, self._professor.deck.slide_count + 1):
            with self._professor.script.beat(slide, self._trace) as beat:
                async for number, line in beat.follow(start.line if slide == start.slide else 0):
                    yield await self._voiced(Position(slide, number), line, keep=True)

    async def answer(
        self, answer: Answer, situation: Situation, returning_to: int | None
    ) -> AsyncGenerator[Clip, None]:
        """`returning_to` is the slide on which the lecture waits, if it is to go on."""
        professor, started, spoken = self._professor, time.monotonic(), False
        beat = LiveBeat(partial(professor.answerer.write, answer, situation, self._trace))
        try:
            async for number, line in beat.follow():
                clip = await self._voiced(Position(answer.slide, number), line, keep=line.stock)
                if answer.notice and answer.notice != self._last_notice:
                    self._last_notice = answer.notice
                    self._notify(answer.notice)
                if not (spoken or line.stock):
                    spoken, waited = True, round(time.monotonic() - started, 3)
                    self._trace.event("timing", stage="first_audio", seconds=waited)
                yield clip
        finally:
            beat.cancel()
        if returning_to not in (None, answer.slide) and answer.next == "return":
            back = professor.phrases.line(professor.deck.manifest.language, "back")
            yield await self._voiced(Position(answer.slide, len(answer.lines)), back, keep=True)

    async def answer_again(self, answer: Answer) -> AsyncGenerator[Clip, None]:
        for number, line in enumerate(answer.lines):
            yield await self._voiced(Position(answer.slide, number), line, keep=line.stock)

    async def _voiced(self, position: Position, line: Line, *, keep: bool) -> Clip:
        try:
            started = time.monotonic()
            audio = await self._professor.voice.clip(line.text, keep=keep)
            if not keep:
                seconds = round(time.monotonic() - started, 3)
                self._trace.event("timing", stage="speech", seconds=seconds)
            self._voice_failing = False
        except ServiceError as error:
            if not self._voice_failing:
                self._notify(f"{error} The lecture goes on in captions.")
            self._voice_failing = True
            audio = silent_clip(line.text)
        stretch = seconds_of(audio) / line.planned_seconds
        actions = [a.model_copy(update={"at": round(a.at * stretch, 2)}) for a in line.actions]
        return Clip(position, line.model_copy(update={"actions": actions}), audio)
