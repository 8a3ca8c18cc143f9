"""Answers a question that needs a sum, with its working on the board a line at a time."""

import re
from collections.abc import Sequence

from aiprof.agent.arithmetic.formulas import Term, is_rounded, names, written
from aiprof.agent.professor.answering.grounds import Grounds
from aiprof.agent.professor.answering.locating import Place
from aiprof.agent.professor.answering.prompts import setting_up
from aiprof.agent.professor.answering.speaker import Speaker
from aiprof.agent.professor.answering.working import Calculation, Lacking, Setup, work_out
from aiprof.agent.professor.beat import Action, Line
from aiprof.agent.skills import Skill
from aiprof.agent.structured import UnusableReplyError, generate
from aiprof.agent.trace import TraceRecorder
from aiprof.core.text import Language, stems
from aiprof.inference import ChatBackend, Priority

_SETUP_TOKENS = 110
# Of the lines between the values going in and the result.
_MOST_STEPS = 2
_MOST_TAKEN = 2
_SECONDS_A_STEP = 1.2


async def calculate(
    shown: Sequence[tuple[int, Sequence[str]]],
    place: Place,
    chat: ChatBackend,
    skill: Skill,
    grounds: Grounds,
    speaker: Speaker,
    trace: TraceRecorder,
) -> bool:
    """Returns False, having said nothing, if the slides that are `shown` give no sum."""
    question = " ".join([*([place.earlier.question] if place.earlier else []), place.question])
    language = grounds.language
    lines = [line for _, own in shown for line in own]
    point = Language.of(speaker.language).decimal_sign

    def fault(setup: Setup) -> str | None:
        try:
            work_out(setup, question, " ".join(lines), point)
        except ValueError as error:
            return str(error)
        return None

    try:
        setup = await generate(
            chat,
            setting_up(skill, lines, speaker.in_their_language(question)),
            Setup,
            trace=trace,
            max_tokens=_SETUP_TOKENS,
            check=fault,
            priority=Priority.QUESTION,
            label="sum",
        )
    except UnusableReplyError:
        return False
    worked = work_out(setup, question, " ".join(lines), point)
    formula = written(worked.formula)
    outcome = written(worked.result) if isinstance(worked, Calculation) else "a value is missing"
    trace.tool("calculate", outcome, args=setup.model_dump())
    about = f"{formula} {question}"
    shared = {
        slide: stems(about, language) & stems(" ".join(own), language) for slide, own in shown
    }
    slide = max(shared, key=lambda each: len(shared[each]))
    if isinstance(worked, Lacking):
        lacking = ", ".join(map(written, worked.names))
        speaker.end_with(speaker.statement("missing_value", names=lacking), slide)
    else:
        quotation = grounds.quotation(slide, about, dict(place.likeliest).get(slide, ()))
        first, *others = _working(worked, speaker)
        speaker.rest_on(first, slide, [quotation] if quotation else [])
        for line in others:
            speaker.perform(line)
    return True


def _working(worked: Calculation, speaker: Speaker) -> list[Line]:
    first, *between = worked.steps
    # The model may have put the figures in already.
    is_general = len(names(worked.formula)) > 1
    lines = [_line(speaker, "formula", worked.formula)] if is_general else []
    lines += [_line(speaker, "taken", value) for value in worked.taken[:_MOST_TAKEN]]
    lines += [_line(speaker, "assumed", value) for value in worked.assumed]
    lines.append(line := _line(speaker, "with_values" if is_general else "working", first))
    between = [step for step in between if not is_rounded(step)][-_MOST_STEPS:]
    for number, step in enumerate(between, 1):
        at = line.planned_seconds - (len(between) - number) * _SECONDS_A_STEP
        line.actions.append(_writing(speaker, step, at))
    ending = "about" if is_rounded(worked.result) else "result"
    return [*lines, _line(speaker, ending, worked.result, worked.unit)]


def _line(speaker: Speaker, phrase: str, term: Term, unit: str = "") -> Line:
    point = Language.of(speaker.language).decimal_sign or "."
    working = f"{written(term).replace('.', point)} {unit}".strip()
    return Line(
        text=speaker.phrase(phrase, working=working).text, actions=[_writing(speaker, term)]
    )


def _writing(speaker: Speaker, term: Term, at: float = 0) -> Action:
    latex = written(term, latex=True)
    if is_rounded(term):
        latex = re.sub(" = ", r" \\approx ", latex)
    point = Language.of(speaker.language).decimal_sign or "."
    latex = latex if point == "." else latex.replace(".", f"{{{point}}}")
    return Action(tool="write_latex", args={"latex": latex}, at=at)
