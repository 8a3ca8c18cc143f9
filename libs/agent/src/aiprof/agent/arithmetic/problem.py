"""A maths problem whose every number was computed."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from aiprof.agent.arithmetic.expressions import evaluate
from aiprof.documents import Visual

_DISTRACTORS = 3


@dataclass(frozen=True)
class Problem:
    """Plain English text, with no LaTeX and no dollar sign."""

    # The skill that it practises, fit for a heading.
    name: str
    question: str
    # Each reads "What to do: the working".
    steps: tuple[str, ...]
    answer: str
    # Three wrong answers, none equal to another or to the right one. The first is `mistake`'s.
    distractors: tuple[str, ...]
    # What a pupil who is going wrong does, such as "adding the denominators too".
    mistake: str
    # The question in symbols alone, where it can be asked so.
    symbols: str = ""
    # Shows the answer, so it belongs with the working.
    visual: Visual | None = None

    def without_words(self) -> "Problem | None":
        """The same problem for a class in any language, if it can be put in symbols."""
        working = (step.partition(": ")[2] for step in self.steps)
        steps = tuple(step for step in working if step and not re.search("[a-z]{3}", step))
        if not (self.symbols and steps):
            return None
        return replace(self, name="", question=self.symbols, steps=steps, mistake="")


# Takes the grade, from 0 for kindergarten to 13 for university.
Maker = Callable[[Random, int], Problem]


def wrong_answers(answer: object, *candidates: object, unit: str = "") -> tuple[str, ...]:
    """The first three candidates that differ in value from `answer` and from each other."""
    seen, kept = {_value(answer)}, list[str]()
    for candidate in [*candidates, *_near(str(answer))]:
        if _value(candidate) not in seen:
            seen.add(_value(candidate))
            kept.append(f"{candidate}{unit}".replace("-", "−"))
    return tuple(kept[:_DISTRACTORS])


def _value(answer: object) -> object:
    value = evaluate(str(answer).replace(":", "/"))
    return str(answer) if value is None else value


def _near(answer: str) -> Iterable[str]:
    """Slips in the last number, for when the usual mistakes happen to give the same result."""
    for slip in range(1, _DISTRACTORS + 2):
        if last := re.fullmatch(r"(.*?)(\d+)(\D*)", answer):
            yield f"{last[1]}{int(last[2]) + slip:0{len(last[2])}}{last[3]}"
