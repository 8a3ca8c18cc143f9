"""What the model writes for each kind of slide, and what code keeps of it.

A fault makes a reply unusable. A blemish earns a rewrite, and is cut out if it comes back.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from aiprof.agent.lesson import checks
from aiprof.agent.lesson.plan import Step
from aiprof.documents import Slide, SlideKind

_FEWEST_LINES = 2
_MOST_WORDS_A_LINE = 30

# The counts steer decoding only: a reply with two good lines is still worth having.
_THREE = Field(json_schema_extra={"minItems": 3, "maxItems": 3})
_THREE_OR_FOUR = Field(json_schema_extra={"minItems": 3, "maxItems": 4})


@dataclass(frozen=True)
class Context:
    step: Step
    instructions: str
    # Lines of the other slides that this one should not repeat.
    elsewhere: list[str]

    def real(self, text: str) -> str:
        """`text` tidied, or nothing if it is filler."""
        line = checks.tidy(text)
        return "" if checks.is_filler(line, self.instructions) else line


class Reply(BaseModel):
    @abstractmethod
    def lines(self) -> list[str]: ...

    @abstractmethod
    def note(self, bullets: list[str], context: Context) -> str: ...

    def heading(self, context: Context) -> str:
        return context.step.title

    def slide(self, context: Context) -> Slide:
        bullets = self._bullets(context)
        fresh = checks.distinct(bullets, context.elsewhere)
        shown = fresh if len(fresh) >= _FEWEST_LINES else bullets
        note = self.note(shown, context)
        return Slide(
            title=self.heading(context), kind=context.step.kind, bullets=shown, speaker_note=note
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
        if not all(map(context.real, self.lines())):
            return "it held placeholder text or copied the instructions"
        if len(checks.distinct(bullets, context.elsewhere)) < _FEWEST_LINES:
            return "its points must differ from each other and from the rest of the lesson"
        if any(len(bullet.split()) > _MOST_WORDS_A_LINE for bullet in bullets):
            return "each point must be one short sentence"
        return None

    def _bullets(self, context: Context) -> list[str]:
        real = filter(None, map(context.real, self.lines()))
        return checks.distinct(real, [self.heading(context)])


class _Taught(Reply):
    """Subclasses declare `say` and `ask` last, since a model writes fields in order."""

    def note(self, bullets: list[str], context: Context) -> str:
        say, ask = (checks.for_the_class(context.real(text)) for text in self._spoken())
        return "\n".join(f"{cue}: {text}" for cue, text in (("Say", say), ("Ask", ask)) if text)

    def blemish(self, context: Context) -> str | None:
        if any(map(checks.describes_the_slide, self._spoken())):
            return '"say" must speak to the class about the topic itself'
        if not all(map(context.real, self._spoken())):
            return '"say" and "ask" must be your own words to the class'
        return super().blemish(context)

    def _spoken(self) -> tuple[str, str]:
        fields = dict(self)
        return fields["say"], fields["ask"]


class Objectives(_Taught):
    goals: Annotated[list[str], _THREE]
    say: str
    ask: str

    def lines(self) -> list[str]:
        return self.goals


class Concept(_Taught):
    facts: Annotated[list[str], _THREE_OR_FOUR]
    say: str
    ask: str

    def lines(self) -> list[str]:
        return self.facts


class Example(_Taught):
    title: str
    steps: Annotated[list[str], _THREE_OR_FOUR]
    say: str
    ask: str

    def lines(self) -> list[str]:
        return self.steps

    def heading(self, context: Context) -> str:
        name = context.real(self.title)
        return name if "example" in name.lower() else f"Example: {name}".removesuffix(": ")


class Summary(_Taught):
    takeaways: Annotated[list[str], _THREE]
    say: str
    ask: str

    def lines(self) -> list[str]:
        return self.takeaways


class Question(BaseModel):
    question: str
    answer: str


class Questions(Reply):
    questions: Annotated[list[Question], _THREE]

    def lines(self) -> list[str]:
        return [item.question if item.answer.strip() else "" for item in self.questions]

    def note(self, bullets: list[str], context: Context) -> str:
        answers = {checks.tidy(item.question): item.answer.strip() for item in self.questions}
        key = (f"{n}. {answers[question]}" for n, question in enumerate(bullets, start=1))
        return "\n".join(["Answers (the model's own; check them before class):", *key])


REPLY_TYPES: dict[SlideKind, type[Reply]] = {
    "objectives": Objectives,
    "concept": Concept,
    "example": Example,
    "check": Questions,
    "summary": Summary,
}
