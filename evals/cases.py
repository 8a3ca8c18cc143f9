"""The cases in `cases/`, which are split by topic and by deck into two halves.

Tune on one half. The other's failures are not printed, because whoever reads them has begun to tune
on them. Nine of the eighteen decks are other people's lectures: `--data` names their folder, and
their cases are skipped without it. A score by pattern is a floor, so read a sample of the outputs
too. The report half's four texts have the same shape, so that languages compare like for like.
"""

import re
import unicodedata
from pathlib import Path
from typing import Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

Half = Literal["tune", "report"]
HALVES: tuple[Half, ...] = get_args(Half)
FOLDER = Path(__file__).parent / "cases"


class Case(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    language: str = "en"


class Claim(BaseModel):
    says: str
    pattern: str


class Topic(Case):
    topic: str
    grade: str
    subject: str
    facts: list[Claim]
    false: list[Claim]


class Material(Case):
    topic: str
    grade: str
    # A text in a half's `sources`, or a file in the data folder.
    source: str
    slides: int
    objectives: list[str] = []
    # Objectives that are asked for too, and that the source does not cover.
    uncovered: list[str] = []


class Lookup(Case):
    topic: str
    grade: str
    # A pattern that most lessons of a right reference hold.
    about: str
    # Oak lacks it at this level, or has only a namesake or a mention.
    trap: bool


class Question(Case):
    # "prepared", an outline in a half's `decks`, or a lecture file in the data folder.
    deck: str
    kind: Literal[
        "keyword", "paraphrase", "sum", "false_premise", "two_slides", "chart", "off_deck"
    ]
    question: str
    pages: list[int]
    answer: str
    must: list[str]
    never: list[str]


class Request(Case):
    """What a student asks of a tutor, on a deck that is named as a question's is."""

    deck: str
    kind: Literal[
        "simpler",
        "example",
        "compare",
        "so_far",
        "slide_number",
        "follow_up",
        "own_reasoning",
        "quiz",
        "missing_value",
        "nonsense",
        "orders",
    ]
    # Where the student is.
    slide: int
    # Questions to ask first.
    earlier: list[str] = []
    request: str
    # Empty if no one slide is the right one to name.
    pages: list[int] = []
    answer: str
    must: list[str]
    never: list[str]


class Sentence(Case):
    """Its evidence is a slide of a deck, which is named and not copied, or a text in `sources`."""

    sentence: str
    # "beyond" is true in the world, but its evidence does not say it.
    label: Literal["true", "false", "beyond"]
    kind: str
    # False when a model's sentence was changed to make a fault that real runs seldom give.
    as_written: bool
    deck: str = ""
    slide: int = 0
    source: str = ""


class Slides(Case):
    """What a quiz is set on: a deck, a Markdown text in `sources`, or the lesson on a topic."""

    deck: str = ""
    source: str = ""
    topic: Topic | None = None


class Narration(Case):
    deck: str
    slides: list[int]
    # Patterns of false claims that have been heard.
    never: list[str] = []


CaseType = TypeVar("CaseType", bound=Case)
_FILES: dict[type[Case], str] = {
    Topic: "topics.jsonl",
    Material: "materials.jsonl",
    Lookup: "references.jsonl",
    Question: "questions.jsonl",
    Request: "requests.jsonl",
    Narration: "narration.jsonl",
    Sentence: "sentences.jsonl",
    Slides: "quizzes.jsonl",
}


def load(kind: type[CaseType], half: Half) -> list[CaseType]:
    lines = (FOLDER / half / _FILES[kind]).read_text(encoding="utf-8").splitlines()
    cases = [kind.model_validate_json(line) for line in lines if line.strip()]
    if kind is Slides:
        lessons = ({"id": f"lesson-{topic.id}", "topic": topic} for topic in load(Topic, half))
        cases += map(kind.model_validate, lessons)
    return cases


def own_file(folder: Literal["decks", "sources"], name: str) -> Path | None:
    return next(FOLDER.glob(f"*/{folder}/{name}"), None)


def matches(pattern: str, text: str) -> bool:
    """As written or in its plain form, in which "a²" is "a2"."""
    forms = (text, unicodedata.normalize("NFKC", text))
    return any(re.search(pattern, form, re.IGNORECASE) for form in forms)
