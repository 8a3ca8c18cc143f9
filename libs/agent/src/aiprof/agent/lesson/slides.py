"""Writing the planned slides, one short call each and a few at a time."""

import asyncio
from itertools import chain, zip_longest

from aiprof.agent.lesson.plan import Step
from aiprof.agent.lesson.prompts import Prompts
from aiprof.agent.lesson.replies import REPLY_TYPES, Context, without_repeats
from aiprof.agent.structured import generate
from aiprof.agent.tools import Run
from aiprof.core import Progress, ServiceError
from aiprof.documents import Slide
from aiprof.inference.roles import Priority

_CALLS_AT_ONCE = 4
_TOKENS_A_SLIDE = 480
# Reading the prompt is a CPU's bottleneck, so each call sees only this much of the lesson.
_MOST_PARTS_SHOWN = 8
_MOST_FACTS_SHOWN = 8


class SlideWriter:
    def __init__(self, run: Run, prompts: Prompts, steps: list[Step]):
        self._run = run
        self._prompts = prompts
        self._steps = steps
        self._slides: dict[int, Slide] = {}
        self._failures: dict[int, ServiceError] = {}
        self._settled = [asyncio.Event() for _ in steps]

    @property
    def finished(self) -> list[Slide]:
        return without_repeats([self._slides[position] for position in sorted(self._slides)])

    async def write(self) -> list[Slide]:
        """Raises ServiceError naming the first slide that failed; `finished` holds the others."""
        self._report()
        slots = asyncio.Semaphore(_CALLS_AT_ONCE)
        tasks = [asyncio.create_task(self._take_turn(n, slots)) for n in range(len(self._steps))]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        if self._failures:
            position = min(self._failures)
            cause = self._failures[position]
            raise ServiceError(f"Cannot write slide {position + 1}. {cause}") from cause
        return self.finished

    async def _take_turn(self, position: int, slots: asyncio.Semaphore) -> None:
        try:
            for source in self._steps[position].draws_on:
                await self._settled[source].wait()
            async with slots:
                # After a failure, the slides before it are still worth finishing.
                if not any(failed < position for failed in self._failures):
                    self._slides[position] = await self._write_slide(position)
                    self._report()
        except ServiceError as error:
            self._failures[position] = error
        finally:
            self._settled[position].set()

    async def _write_slide(self, position: int) -> Slide:
        step = self._steps[position]
        section = step.kind.capitalize()
        instructions = self._prompts.instructions(section)

        def context() -> Context:
            # Made when a reply arrives, since other slides finish in the meantime.
            peers = [slide for slide in self._slides.values() if slide.kind == step.kind]
            return Context(step, instructions, [line for s in peers for line in s.bullets])

        reply = await generate(
            self._run.backend,
            self._prompts.messages(
                section, title=step.title, parts=self._parts(position), taught=self._taught(step)
            ),
            REPLY_TYPES[step.kind],
            trace=self._run.trace,
            check=lambda reply: reply.fault(context()),
            blemish=lambda reply: reply.blemish(context()),
            max_tokens=_TOKENS_A_SLIDE,
            temperature=0.4,
            priority=Priority.BACKGROUND,
            label=f"slide {position + 1}",
        )
        return reply.slide(context())

    def _parts(self, position: int) -> str:
        concepts = [n for n, step in enumerate(self._steps) if step.kind == "concept"]
        nearest = sorted(concepts, key=lambda n: abs(n - position))[:_MOST_PARTS_SHOWN]
        return "; ".join(self._steps[n].title for n in sorted(nearest))

    def _taught(self, step: Step) -> str:
        """Each source slide's first fact, then each one's second, as far as there is room."""
        stride = max(1, -(-len(step.draws_on) // _MOST_FACTS_SHOWN))
        sources = [self._slides[n].bullets for n in step.draws_on[::stride]]
        facts = [fact for fact in chain.from_iterable(zip_longest(*sources)) if fact]
        return "".join(f"\n- {fact}" for fact in facts[:_MOST_FACTS_SHOWN])

    def _report(self) -> None:
        done, total = len(self._slides), len(self._steps)
        self._run.progress(Progress(f"Writing slides: {done} of {total} done", done / total))
