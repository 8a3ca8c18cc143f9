"""What the model writes for each kind of slide, and what code keeps of it.

A fault makes a reply unusable. A blemish earns a rewrite, and is cut out if it comes back.
"""

from abc import abstractmethod
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from pydantic import BaseModel, Field

from aiprof.agent.lesson import checks
from aiprof.agent.lesson.chemistry import wrongly_balanced
from aiprof.agent.lesson.plan import Step
from aiprof.documents import Slide, SlideKind

_FEWEST_LINES = 2
# Characters, well above what the prompt asks for: these only stop a model that would never end.
_LINE_LIMIT = 200
_SPEECH_LIMIT = 360

_Line = Annotated[str, Field(json_schema_extra={"maxLength": _LINE_LIMIT})]
_Speech = Annotated[str, Field(json_schema_extra={"maxLength": _SPEECH_LIMIT})]
# The counts steer decoding only: a reply with two good lines is still worth having.
_THREE = Field(json_schema_extra={"minItems": 3, "maxItems": 3})
_THREE_OR_FOUR = Field(json_schema_extra={"minItems": 3, "maxItems": 4})


@dataclass(frozen=True)
class Context:
    step: Step
    instructions: str
    # Lines of the other slides that this one should not repeat.
    elsewhere: list[str]

    def real(self, text: str, limit: int = _LINE_LIMIT) -> str:
        """`text` tidied, or nothing if it is filler or provably wrong."""
        line = checks.tidy(checks.whole_sentences(text, limit))
        return "" if checks.is_filler(line, self.instructions) or wrongly_balanced(line) else line


class Reply(BaseModel):
    @abstractmethod
    def lines(self) -> list[str]: ...

    @abstractmethod
    def note(self, bullets: list[str], context: Context) -> str: ...

    def heading(self, context: Context) -> str:
        return context.step.title

    def slide(self, context: Context) -> Slide:
        bullets = self._bullets(context)
        note = self.note(bullets, context)
        return Slide(
            title=self.heading(context), kind=context.step.kind, bullets=bullets, speaker_note=note
        )

    def fault(self, context: Context) -> str | None:
        bullets = self._bullets(context)
        if not bullets:
            return "the slide had no content of its own, only blanks or placeholder text"
        if not self.note(bullets, context):
            return "it gave the teacher nothing to say to the class"
        return None

    def blemish(self, context: Context) -> str | None:
        bullets = self._bullets(context)
        if any(len(line) >= _LINE_LIMIT for line in self.lines()):
            return "each point must be one short sentence"
        if any(map(wrongly_balanced, self.lines())):
            return "its chemical equation does not balance"
        if not all(map(context.real, self.lines())):
            return "it held placeholder text or copied the instructions"
        if len(checks.distinct(bullets, context.elsewhere)) < _FEWEST_LINES:
            return "its points must differ from each other and from the rest of the lesson"
        return None

    def _bullets(self, context: Context) -> list[str]:
        # A line that was stopped at the limit tends to carry on, mid-sentence, in the next.
        lines = [
            line
            for before, line in pairwise(["", *self.lines()])
            if len(before) != _LINE_LIMIT or line[:1].isupper()
        ]
        return checks.distinct(filter(None, map(context.real, lines)), [self.heading(context)])


class _Taught(Reply):
    """Subclasses declare `say` and `ask` last, since a model writes fields in order."""

    def note(self, bullets: list[str], context: Context) -> str:
        say, ask = map(checks.for_the_class, self._spoken(context))
        return "\n".join(f"{cue}: {text}" for cue, text in (("Say", say), ("Ask", ask)) if text)

    def blemish(self, context: Context) -> str | None:
        if any(map(checks.describes_the_slide, self._spoken(context))):
            return '"say" must speak to the class about the topic itself'
        if not all(self._spoken(context)):
            return '"say" and "ask" must be your own words to the class'
        return super().blemish(context)

    def _spoken(self, context: Context) -> tuple[str, str]:
        fields = dict(self)
        return context.real(fields["say"], _SPEECH_LIMIT), context.real(fields["ask"])


class Objectives(_Taught):
    goals: Annotated[list[_Line], _THREE]
    say: _Speech
    ask: _Line

    def lines(self) -> list[str]:
        return self.goals


class Concept(_Taught):
    facts: Annotated[list[_Line], _THREE_OR_FOUR]
    say: _Speech
    ask: _Line

    def lines(self) -> list[str]:
        return self.facts


class Example(_Taught):
    title: _Line
    steps: Annotated[list[_Line], _THREE_OR_FOUR]
    say: _Speech
    ask: _Line

    def lines(self) -> list[str]:
        return self.steps

    def heading(self, context: Context) -> str:
        name = context.real(self.title)
        return name if "example" in name.lower() else f"Example: {name}".removesuffix(": ")


class Summary(_Taught):
    takeaways: Annotated[list[_Line], _THREE]
    say: _Speech
    ask: _Line

    def lines(self) -> list[str]:
        return self.takeaways


class Question(BaseModel):
    question: _Line
    answer: _Line

    @property
    def whole_answer(self) -> str:
        return checks.whole_sentences(self.answer, _LINE_LIMIT).strip()


class Questions(Reply):
    questions: Annotated[list[Question], _THREE]

    def lines(self) -> list[str]:
        return [item.question if item.whole_answer else "" for item in self.questions]

    def note(self, bullets: list[str], context: Context) -> str:
        answers = {
            context.real(q.question): q.whole_answer for q in self.questions if q.whole_answer
        }
        key = (f"{n}. {answers[question]}" for n, question in enumerate(bullets, start=1))
        return "\n".join(["Answers (the model's own; check them before class):", *key])


def without_repeats(slides: list[Slide]) -> list[Slide]:
    """Leave each fact on the first slide that teaches it, unless that would empty a later one."""
    taught: list[str] = []
    result = []
    for slide in slides:
        bullets = slide.bullets
        if slide.kind == "concept":
            fresh = checks.distinct(bullets, taught)
            bullets = fresh if len(fresh) >= _FEWEST_LINES else bullets
            taught += bullets
        result.append(slide.model_copy(update={"bullets": bullets}))
    return result


REPLY_TYPES: dict[SlideKind, type[Reply]] = {
    "objectives": Objectives,
    "concept": Concept,
    "example": Example,
    "check": Questions,
    "summary": Summary,
}
