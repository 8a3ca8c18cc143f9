"""An answer, as the student and the lecture see it."""

import secrets
from dataclasses import dataclass, field

from aiprof.agent.professor.beat import Line, Next
from aiprof.core import InputError

LONGEST_QUESTION = 500


@dataclass
class Answer:
    question: str
    slide: int
    in_deck: bool = True
    lines: list[Line] = field(default_factory=list)
    # Whether the lecture goes back to where it stopped, or stays on the answer's slide.
    next: Next = "return"
    # For the student, when a model was missing or had to be asked twice.
    notice: str = ""
    # False until its last line has been written.
    complete: bool = False
    # Whether the teacher has been given the question.
    shared: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


def checked_question(text: str) -> str:
    question = " ".join(text.split())
    if not question:
        raise InputError("The question is empty.")
    if len(question) > LONGEST_QUESTION:
        raise InputError(f"The question is too long: keep it to {LONGEST_QUESTION} characters.")
    return question
