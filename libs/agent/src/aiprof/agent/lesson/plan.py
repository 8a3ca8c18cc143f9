"""The lesson's arc. Code decides the number and kinds of slides; the model names the parts."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from aiprof.agent.lesson import checks
from aiprof.agent.lesson.prompts import Prompts
from aiprof.agent.structured import UnusableReplyError, generate
from aiprof.agent.tools import Run
from aiprof.documents import SlideKind
from aiprof.inference.roles import Priority

_CONCEPTS_BETWEEN_CHECKS = 4
# Small models repeat themselves in longer lists.
_TITLES_A_CALL = 8
_SPARE_TITLES = 2
_LONGEST_TITLE = 100
_Title = Annotated[str, Field(json_schema_extra={"maxLength": _LONGEST_TITLE})]
_FIXED_TITLES = {
    "objectives": "What you will learn",
    "check": "Check your understanding",
    "summary": "What to remember",
}
_NOT_A_PART = re.compile(r"(?:introduction|conclusions?|summary|quiz|review|recap)\W*", re.I)


@dataclass(frozen=True)
class Step:
    kind: SlideKind
    # Empty when the slide's own call names it.
    title: str
    # Positions of the earlier slides that it is written from.
    draws_on: tuple[int, ...]


def arc(slides: int) -> list[SlideKind]:
    """Exactly `slides` kinds. Teaching comes first when there is little room."""
    if slides == 3:
        return ["concept", "concept", "summary"]
    kinds: list[SlideKind] = ["objectives"]
    room = slides - 2
    units = max(1, round(room / (_CONCEPTS_BETWEEN_CHECKS + 2)))
    for unit in range(units):
        size = (room + unit) // units
        practice: list[SlideKind] = ["example"] if size >= 5 else []
        if size >= 4:
            practice.append("check")
        kinds.extend("concept" for _ in range(size - len(practice)))
        kinds.extend(practice)
    return [*kinds, "summary"]


async def plan_lesson(run: Run, prompts: Prompts, slides: int) -> list[Step]:
    kinds = arc(slides)
    titles: list[str] = []
    while (missing := kinds.count("concept") - len(titles)) > 0:
        try:
            titles += (await _more_titles(run, prompts, titles, missing))[:missing]
        except UnusableReplyError as error:
            spares = checks.distinct(prompts.spare_parts(), titles)
            if titles and len(spares) >= missing:
                titles += spares[:missing]
                continue
            advice = " Ask for fewer slides, or a broader topic." if titles else ""
            raise UnusableReplyError(f"Cannot plan the lesson. {error}{advice}") from error
    steps = _steps(kinds, titles)
    run.trace.event("plan", slides=[{"kind": step.kind, "title": step.title} for step in steps])
    return steps


async def _more_titles(run: Run, prompts: Prompts, titles: list[str], missing: int) -> list[str]:
    """At least one title that is not among `titles`."""
    section = "Plan more" if titles else "Plan"
    count = min(missing + (_SPARE_TITLES if titles else 0), _TITLES_A_CALL)
    instructions = prompts.instructions(section)

    def usable(reply: Any) -> list[str]:
        real = [
            title
            for title in map(_short_title, reply.titles)
            if not (checks.is_filler(title, instructions) or _NOT_A_PART.fullmatch(title))
        ]
        return checks.distinct(real, titles)

    reply = await generate(
        run.backend,
        prompts.messages(section, count=str(count), parts="; ".join(titles)),
        _titles_type(count),
        trace=run.trace,
        check=lambda reply: None if usable(reply) else "it held no new, short title on the topic",
        max_tokens=60 + 40 * count,
        temperature=0.8 if titles else 0.4,
        priority=Priority.BACKGROUND,
        label="plan",
    )
    return usable(reply)


def _short_title(text: str) -> str:
    """The title, or the name that it starts with if it ran on into a description."""
    title = checks.tidy(text)
    if len(text) >= _LONGEST_TITLE:
        name = re.match(r".{1,80}?(?:\?|(?=[:.!] | - ))", title)
        title = name[0] if name else ""
    return title.rstrip(".:")


def _titles_type(count: int) -> type[BaseModel]:
    # Decoding is held to the count, but a server that ignores it is simply asked for the rest.
    titles = Field(json_schema_extra={"minItems": count, "maxItems": count})
    return create_model("Plan", titles=(list[_Title], titles))


def _steps(kinds: list[SlideKind], titles: list[str]) -> list[Step]:
    remaining = iter(titles)
    concepts: list[int] = []
    unit_start = 0
    steps = []
    for position, kind in enumerate(kinds):
        if kind == "concept":
            concepts.append(position)
            steps.append(Step(kind, next(remaining), ()))
            continue
        sources = concepts if kind == "summary" else concepts[unit_start:]
        steps.append(Step(kind, _FIXED_TITLES.get(kind, ""), tuple(sources)))
        if kind == "check":
            unit_start = len(concepts)
    return steps
