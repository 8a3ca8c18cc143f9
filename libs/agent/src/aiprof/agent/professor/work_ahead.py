"""Write and voice the coming slides while the student listens to this one."""

import asyncio
from contextlib import suppress

from aiprof.agent.professor.professor import Professor
from aiprof.agent.trace import TraceRecorder
from aiprof.core import AiProfError

SLIDES_AHEAD = 3


class WorkAhead:
    def __init__(self, professor: Professor, trace: TraceRecorder) -> None:
        self._professor = professor
        self._trace = trace
        self._done: set[int] = set()
        self._wanted = range(0)
        self._making: tuple[int, asyncio.Task[None]] | None = None

    def start_from(self, slide: int) -> None:
        self._wanted = range(slide, min(slide + SLIDES_AHEAD, self._professor.deck.slide_count) + 1)
        self._take_next()

    def stop(self) -> None:
        self._wanted = range(0)
        self._take_next()

    def _take_next(self) -> None:
        slide = next((s for s in self._wanted if s not in self._done), None)
        if self._making:
            if self._making[0] == slide:
                return
            self._making[1].cancel()
        self._making = (slide, asyncio.create_task(self._make(slide))) if slide else None

    async def _make(self, slide: int) -> None:
        # A failure is tried again, and reported, when the lecture reaches the slide.
        with suppress(AiProfError), self._professor.script.beat(slide, self._trace) as beat:
            async for _, line in beat.follow():
                with suppress(AiProfError):
                    await self._professor.voice.clip(line.text, keep=True)
        self._done.add(slide)
        self._making = None
        self._take_next()
