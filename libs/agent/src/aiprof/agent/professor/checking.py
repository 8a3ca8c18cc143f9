"""One student's checks for understanding: when to ask, and what to say about their choice."""

import asyncio
from collections.abc import Callable

from aiprof.agent.professor.beat import Line
from aiprof.agent.professor.check_bank import Check, Section
from aiprof.agent.professor.director import Director
from aiprof.agent.professor.professor import Professor
from aiprof.agent.professor.words import repeats, stems
from aiprof.agent.trace import TraceRecorder
from aiprof.core import AiProfError
from aiprof.documents.quiz import BLANK

# The question is set while its section is taught, so this is only for a student who jumped.
_PATIENCE_SECONDS = 20
_LINES_AGAIN = 2


class Checking:
    def __init__(
        self, professor: Professor, trace: TraceRecorder, notify: Callable[[str], None]
    ) -> None:
        self.wanted = False
        # Asked, and not yet answered or skipped.
        self.open: Check | None = None
        self._professor = professor
        self._trace = trace
        self._notify = notify
        self._done: set[Section] = set()
        self._choice: tuple[Check, int] | None = None

    async def look_ahead(self, slide: int) -> Section | None:
        """Have the coming question set, and return its section."""
        section = await self._professor.checks.section_of(slide) if self.wanted else None
        if section is None or section in self._done:
            return None
        self._professor.checks.start(section)
        return section

    async def due_after(self, slide: int) -> Check | None:
        section = await self.look_ahead(slide)
        if section is None or section[-1] != slide:
            return None
        try:
            async with asyncio.timeout(0.1 if self._professor.is_loading else _PATIENCE_SECONDS):
                check = await asyncio.shield(self._professor.checks.start(section))
            reason = "its slides hold no statement with one clear answer"
        except TimeoutError:
            check, reason = None, "the model is not ready"
        except AiProfError as error:
            check, reason = None, str(error).rstrip(".")
        if check is None:
            self._done.add(section)
            self._notify(f"There is no question on this part: {reason}.")
        return check if self.wanted else None

    def close(self, chosen: int | None) -> None:
        """None skips the question. A choice is responded to when the lecture goes on."""
        check, self.open, self._choice = self.open, None, None
        if check:
            self._done.add(check.section)
            self._choice = None if chosen is None else (check, chosen)
            self._trace.event("check", question=check.question, chosen=chosen)

    def asking(self, check: Check) -> list[Line]:
        question = check.question
        text = question.question.replace(BLANK, self._phrase("blank").text)
        if question.kind == "true_false":
            return [self._phrase("check"), self._phrase("true_or_false"), Line(text=text)]
        lettered = zip("ABCDEFGH", question.choices, strict=False)
        choices = [Line(text=f"{letter}: {choice.rstrip('.')}.") for letter, choice in lettered]
        return [self._phrase("check"), Line(text=text), *choices]

    async def response(self) -> list[tuple[int, Line]]:
        """To the latest choice, once: each line with the slide to show."""
        choice, self._choice = self._choice, None
        if choice is None:
            return []
        check, chosen = choice
        if chosen == check.right:
            return [(check.section[-1], self._phrase("right"))]
        wrong = self._phrase("wrong", answer=check.question.answer.rstrip(".。"))
        again = [self._phrase("look_again"), *await self._explanation(check), self._phrase("go_on")]
        return [(check.section[-1], wrong), *((check.question.slide, line) for line in again)]

    async def _explanation(self, check: Check) -> list[Line]:
        """The slide's statement, and what the professor had to say about it."""
        professor, question = self._professor, check.question
        with professor.script.beat(question.slide, self._trace) as beat:
            taught = [line.text async for _, line in beat.follow() if not line.stock]
        about = stems(question.evidence or f"{question.question} {question.answer}")
        others = [text for text in taught if not repeats(text, [question.evidence])]
        nearest = sorted(others, key=lambda text: -len(about & stems(text)))[:_LINES_AGAIN]
        said = [question.evidence, *(t for t in others if t in nearest and about & stems(t))]
        director = Director(
            professor.skill, professor.deck, question.slide, self._trace, teaching=False
        )
        return [director.point_at_words(Line(text=text)) for text in said if text]

    def _phrase(self, name: str, **fields: object) -> Line:
        language = self._professor.deck.manifest.language
        return self._professor.phrases.line(language, name, len(self._done) - 1, **fields)
