"""Writing one slide of a finished lesson again."""

import asyncio
import re
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from aiprof.agent.lesson import checks
from aiprof.agent.lesson.findings import review
from aiprof.agent.lesson.forms import Form, cued_form, form_of
from aiprof.agent.lesson.framing import summary_slide, written_lines
from aiprof.agent.lesson.plan import Step, problems_for, short_title
from aiprof.agent.lesson.practice import check_slide, worked_example
from aiprof.agent.lesson.reading import statements
from aiprof.agent.lesson.replies import list_reply
from aiprof.agent.lesson.request import DEFAULT_GRADE, GRADES, LessonRequest, one_line
from aiprof.agent.lesson.source import Source
from aiprof.agent.lesson.teaching import teaching_slide
from aiprof.agent.lesson.writer import LESSON_SKILL, Writer
from aiprof.agent.runner import AgentRunner
from aiprof.agent.tools import Run, Tool
from aiprof.core import InputError
from aiprof.documents import Outline, Picture, Slide
from aiprof.inference import ChatBackend

_LONGEST_INSTRUCTION = 500
_NEW_SUBJECT = re.compile(r"title|heading|\babout\b|instead|focus on|replace|rename", re.IGNORECASE)
_PLAIN_LIST = re.compile(r"\b(?:bullets?|a list|no (?:table|diagram))\b", re.IGNORECASE)
_EASIER = re.compile(r"simpl[ei]|easier|younger", re.IGNORECASE)
_HARDER = re.compile(r"harder|challeng|advanced|older", re.IGNORECASE)
_GRADES_A_SHIFT = 2


@dataclass(frozen=True)
class _Rewrite:
    outline: Outline
    index: int
    instruction: str
    source: Source | None


async def rewrite_slide(
    outline: Outline,
    index: int,
    instruction: str,
    *,
    runner: AgentRunner,
    backend: ChatBackend,
    source: Source | None = None,
) -> Outline:
    """A copy of `outline` with `slides[index]` written again, and fresh findings.

    `instruction` may be empty. Raises InputError for a wrong index or instruction, and
    RunFailedError if the model fails.
    """
    if not 0 <= index < len(outline.slides):
        raise InputError(f"There is no slide {index + 1}: the lesson has {len(outline.slides)}.")
    if len(instruction := one_line(instruction)) > _LONGEST_INSTRUCTION:
        raise InputError(
            f"The instruction has {len(instruction)} characters; "
            f"shorten it to {_LONGEST_INSTRUCTION}."
        )
    rewrite = _Rewrite(outline, index, instruction, source)
    done = await runner.run(LESSON_SKILL, rewrite, backend, tool=REWRITE_SLIDE.name)
    slides = [*outline.slides[:index], done.arguments, *outline.slides[index + 1 :]]
    changed = outline.model_copy(
        update={"slides": slides, "mock": outline.mock or backend.info.mock}
    )
    return await asyncio.to_thread(review, changed, source)


async def _draft(run: Run) -> Slide:
    if not isinstance(rewrite := run.input, _Rewrite):
        raise TypeError("Call rewrite_slide to use this tool.")
    outline, old = rewrite.outline, rewrite.outline.slides[rewrite.index]
    request = LessonRequest(
        outline.title[:300], _grade(rewrite), language=outline.language, source=rewrite.source
    )
    writer = Writer(run, request, rewrite.instruction)
    slide = await _written_again(writer, rewrite, f"slide {rewrite.index + 1}")
    timing = [n for n in old.speaker_note.splitlines() if n.startswith(writer.phrase("minutes"))]
    return slide.model_copy(update={"speaker_note": "\n".join([slide.speaker_note, *timing])})


def _grade(rewrite: _Rewrite) -> str:
    """A small model follows its audience's age better than it follows "simpler"."""
    grade = rewrite.outline.grade if rewrite.outline.grade in GRADES else DEFAULT_GRADE
    shift = bool(_HARDER.search(rewrite.instruction)) - bool(_EASIER.search(rewrite.instruction))
    highest = len(GRADES) - (1 if grade == GRADES[-1] else 2)
    return GRADES[min(max(GRADES.index(grade) + _GRADES_A_SHIFT * shift, 0), highest)]


async def _written_again(writer: Writer, rewrite: _Rewrite, label: str) -> Slide:
    slides, old = rewrite.outline.slides, rewrite.outline.slides[rewrite.index]
    others = [s for s in slides if s is not old and form_of(s).teaches]
    form = form_of(old)
    if form in (Form.EXAMPLE, Form.CHECK):
        seed, used = secrets.randbelow(10**6), "\n".join(slide.plain_text for slide in slides)
        topics = (rewrite.instruction, rewrite.outline.title)
        problems = next(filter(None, (problems_for(writer, t, 12, seed) for t in topics)), [])
        fresh = tuple(problem for problem in problems if problem.question not in used)
        if form is Form.CHECK:
            before = [s for s in slides[: rewrite.index] if s in others] or others or [old]
            step = Step(form, problems=fresh[:3])
            return _like(old, await check_slide(writer, step, before, label, old.bullets))
        if fresh:
            return worked_example(writer, fresh[:2])
    if form is Form.SUMMARY:
        return _like(old, await summary_slide(writer, others or [old], label))
    if form is Form.OBJECTIVES:
        parts = [slide.title for slide in others] or old.bullets
        goals = await written_lines(writer, form, "goals", 3, parts, label)
        return old.model_copy(
            update={"lead": "", "bullets": goals, "speaker_note": _untimed(writer, old)}
        )
    return await _taught_again(writer, old, others, label)


def _like(old: Slide, new: Slide) -> Slide:
    return new.model_copy(update={"title": old.title, "source_pages": old.source_pages})


def _untimed(writer: Writer, slide: Slide) -> str:
    lines = slide.speaker_note.splitlines()
    return "\n".join(line for line in lines if not line.startswith(writer.phrase("minutes")))


async def _taught_again(writer: Writer, old: Slide, others: list[Slide], label: str) -> Slide:
    instruction = writer.instruction
    form = Form.CONCEPT if _PLAIN_LIST.search(instruction) else cued_form(instruction)
    # "More examples" asks for content, not for a table.
    if form is Form.TABLE and "table" not in instruction.lower():
        form = None
    step = Step(form or form_of(old), await _title(writer, old, label))
    if source := writer.request.source:
        ranked = await source.rank(f"{step.title} {instruction}")
        if step.title == old.title:
            ranked.sort(key=lambda passage: not set(passage.pages) & set(old.source_pages))
        step = replace(step, passages=tuple(ranked[:1]))

    async def elsewhere() -> list[str]:
        return [line for slide in others for line in statements(slide)]

    slide = await teaching_slide(writer, step, elsewhere, label)
    if isinstance(old.visual, Picture) and not slide.visual and step.title == old.title:
        return slide.model_copy(update={"visual": old.visual})
    return slide


async def _title(writer: Writer, old: Slide, label: str) -> str:
    if not _NEW_SUBJECT.search(writer.instruction):
        return old.title
    reply = await writer.ask(
        "New title",
        old.title,
        list_reply("titles", 1),
        max_tokens=60,
        label=f"{label}, title",
        instructed=True,
    )
    title = short_title("".join(dict(reply)["titles"][:1]))
    return old.title if checks.is_filler(title, writer.instructions("New title")) else title


def _title_of(slide: Slide, output: Path | None) -> str:
    return slide.title


REWRITE_SLIDE = Tool(
    name="rewrite_slide",
    description="Write one slide of a lesson again, following the teacher's instruction.",
    arguments=Slide,
    function=_title_of,
    draft=_draft,
)
