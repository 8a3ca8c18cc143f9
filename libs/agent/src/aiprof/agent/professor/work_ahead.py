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
        self._standing_aside: asyncio.Task[None] | None = None

    def start_from(self, slide: int) -> None:
        self._wanted = range(slide, min(slide + SLIDES_AHEAD, self._professor.deck.slide_count) + 1)
        self._take_next()

    def make_way(self, wanted: bool) -> None:
        """Stop a local model while the student speaks, so that hearing them gets the processor."""
        if wanted and not self._standing_aside:
            self._standing_aside = asyncio.create_task(self._stand_aside())
        elif not wanted and self._standing_aside:
            self._standing_aside.cancel()
            self._standing_aside = None

    def stop(self) -> None:
        self._wanted = range(0)
        self._take_next()
        self.make_way(False)

    async def _stand_aside(self) -> None:
        with suppress(AiProfError):
            await (await self._professor.models.chat("professor")).keep_free()

    def _take_next(self) -> None:
        slide = next((s for s in self._wanted if s not in self._done), None)
        # Reading the current slide for questions comes right after its own beat.
        if self._wanted and (slide is None or slide > self._wanted[0]):
            self._professor.answerer.anticipate(self._wanted[0])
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
