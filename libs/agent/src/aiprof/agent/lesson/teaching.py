"""Writing one teaching slide: draft it, check it, make it easier if need be, and cite it."""

import asyncio
import contextlib
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile

from pydantic import BaseModel

from aiprof.agent.arithmetic import check_sums, make_problems
from aiprof.agent.lesson import checks
from aiprof.agent.lesson.drafts import Draft, read_draft
from aiprof.agent.lesson.forms import Form, named_count
from aiprof.agent.lesson.misconceptions import misconception
from aiprof.agent.lesson.plan import Step
from aiprof.agent.lesson.reading import reading_grade
from aiprof.agent.lesson.replies import LINE_LIMIT, list_reply, teaching_reply
from aiprof.agent.lesson.source import Passage
from aiprof.agent.lesson.writer import Writer
from aiprof.agent.structured import UnusableReplyError
from aiprof.core import InputError
from aiprof.decks.words import capitalised, sentences, shared
from aiprof.documents import Picture, Slide

_TOKENS_A_SLIDE = 440
_MEANING_KEPT = 0.5
_MOST_LINES_REWRITTEN = 3

# Gives the lines of the slides that this one must not repeat, once they are written.
Earlier = Callable[[], Awaitable[list[str]]]


async def teaching_slide(writer: Writer, step: Step, earlier: Earlier, label: str) -> Slide:
    draft, watch = await _polished(writer, await _draft(writer, step, label), label)
    elsewhere = await earlier()
    if draft.is_stale(elsewhere):
        with contextlib.suppress(UnusableReplyError):
            again = await _draft(writer, step, label, avoid=elsewhere)
            if not again.is_stale(elsewhere):
                draft, watch = await _polished(writer, again, label)
    slide = cited(writer, draft.without(elsewhere).slide(writer, watch), step.passages)
    return await asyncio.to_thread(_illustrated, slide, step.passages)


async def _polished(writer: Writer, draft: Draft, label: str) -> tuple[Draft, str]:
    """The draft made easier and its sums put right, with what to watch for in teaching it."""
    simpler = await easier(writer, draft.lines, label)
    draft = draft.edited(lambda line: with_right_sums(writer, simpler.get(line, line), label))
    if make_problems(writer.request.topic, writer.request.grade):
        draft = replace(draft, say=_before_unchecked_numbers(draft.say))
    return draft, await misconception(writer, draft, label)


def _before_unchecked_numbers(speech: str) -> str:
    """A sum told as a story cannot be recomputed, and small models get those wrong."""
    safe = takewhile(lambda s: not re.search(r"\d", s) or check_sums(s).checked, sentences(speech))
    return " ".join(safe)


def with_right_sums(writer: Writer, text: str, label: str) -> str:
    checked = check_sums(text)
    for correction in checked.corrections:
        writer.run.trace.event("correction", label=label, **vars(correction))
    return checked.text


async def easier(writer: Writer, lines: list[str], label: str) -> dict[str, str]:
    """Simpler wordings for the hard ones among `lines`, if they are too hard as a whole."""
    limit = writer.reading_limit
    if limit is None or reading_grade(lines) <= limit:
        return {}
    hardest = sorted(lines, key=lambda line: -reading_grade([line]))[:_MOST_LINES_REWRITTEN]
    hard = [line for line in lines if line in hardest and reading_grade([line]) > limit]
    if not hard:
        return {}
    try:
        reply = await writer.ask(
            "Simpler",
            numbered(hard),
            list_reply("simple", len(hard)),
            max_tokens=30 + 50 * len(hard),
            label=f"{label}, simpler",
        )
    except UnusableReplyError:
        return {}
    texts = (checks.tidy(checks.whole_sentences(t, LINE_LIMIT)) for t in dict(reply)["simple"])
    simpler = {}
    for text in map(capitalised, texts):
        # The model may merge or skip lines, so each is matched by its words and not by its place.
        old = max(hard, key=partial(shared, text))
        new = " ".join(s for s in sentences(text) if shared(s, old) >= _MEANING_KEPT)
        if _is_a_simpler_wording(new, old):
            simpler[old] = new
    return simpler


def numbered(lines: list[str]) -> str:
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, start=1))


def cited(writer: Writer, slide: Slide, passages: tuple[Passage, ...]) -> Slide:
    pages = sorted({page for passage in passages for page in passage.pages})
    places = ", ".join(dict.fromkeys(p.place for p in passages if not p.pages))
    citation = writer.note(source=places and f"{writer.request.source}, {places}")
    note = f"{slide.speaker_note}\n{citation}".strip()
    return slide.model_copy(update={"source_pages": pages, "speaker_note": note})


async def _draft(writer: Writer, step: Step, label: str, avoid: list[str] | None = None) -> Draft:
    """In the step's own shape, or as a plain concept if the model cannot fill that."""

    def read(reply: BaseModel) -> Draft:
        return read_draft(reply, step.form, step.title, writer.instructions(step.form.value))

    def blemish(reply: BaseModel) -> str | None:
        draft = read(reply)
        if draft.is_stale(avoid or []):
            return "its points must differ from each other and from the rest of the lesson"
        return None

    try:
        reply = await writer.ask(
            step.form.value,
            ": ".join(dict.fromkeys(filter(None, [capitalised(writer.request.topic), step.title]))),
            teaching_reply(step.form, named_count(step.title)),
            check=lambda reply: read(reply).fault,
            blemish=None if avoid else blemish,
            max_tokens=_TOKENS_A_SLIDE,
            temperature=0.8 if writer.instruction or avoid else 0.3,
            label=label,
            passages=step.passages,
            instructed=True,
        )
    except UnusableReplyError:
        if step.form is Form.CONCEPT:
            raise
        plain = replace(step, form=Form.CONCEPT, title=step.title or writer.phrase("example"))
        return await _draft(writer, plain, label, avoid)
    draft = read(reply)
    return replace(draft, title=draft.title or writer.phrase("example"))


def _is_a_simpler_wording(new: str, old: str) -> bool:
    figures = set(re.findall(r"\d+", new)) <= set(re.findall(r"\d+", old))
    return figures and len(new.split()) > 2 and reading_grade([new]) < reading_grade([old])


def _illustrated(slide: Slide, passages: tuple[Passage, ...]) -> Slide:
    if slide.visual or slide.kind == "example":
        return slide
    for passage in passages:
        for picture in passage.pictures:
            alt = ": ".join(filter(None, [passage.heading or slide.title, picture.description]))
            try:
                return slide.model_copy(update={"visual": Picture.from_bytes(picture.read(), alt)})
            except InputError:
                # Word files hold drawings in formats that only Windows can show.
                continue
    return slide
