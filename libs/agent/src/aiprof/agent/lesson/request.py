"""What a teacher asks for."""

import re
from dataclasses import dataclass

from aiprof.core import InputError

GRADES = ("K", *map(str, range(1, 13)), "university")
DEFAULT_GRADE = "6"
MIN_SLIDES, DEFAULT_SLIDES, MAX_SLIDES = 3, 5, 30
MAX_TOPIC_CHARACTERS = 300

_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve",
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
)
_GRADE_NAMES = {
    **{grade.lower(): grade for grade in GRADES},
    **{word: str(n) for words in _NUMBER_WORDS for n, word in enumerate(words.split(), start=1)},
    **dict.fromkeys(("kg", "kindergarten", "reception"), "K"),
    **dict.fromkeys(("uni", "college", "undergraduate"), "university"),
}
_GRADE = re.compile(
    r"(?:(?:grade|year|class|gr|yr|g|y)\.?[ -]?)?"
    r"(?:0?(\d+)(?:st|nd|rd|th)?|([a-z]+?))"
    r"(?:[ -]?(?:graders?|grade|year|class))?"
)


@dataclass(frozen=True, init=False)
class LessonRequest:
    topic: str
    # One of GRADES.
    grade: str
    # The title slide and any continuation slides come on top.
    slides: int

    def __init__(self, topic: str, grade: str | int = DEFAULT_GRADE, slides: int = DEFAULT_SLIDES):
        """Raises InputError naming the value that is wrong."""
        if not isinstance(slides, int) or not MIN_SLIDES <= slides <= MAX_SLIDES:
            raise InputError(
                f"The number of slides must be from {MIN_SLIDES} to {MAX_SLIDES}, not {slides}."
            )
        object.__setattr__(self, "topic", _parse_topic(topic))
        object.__setattr__(self, "grade", _parse_grade(str(grade)))
        object.__setattr__(self, "slides", slides)

    @property
    def level(self) -> str:
        return grade_label(self.grade)

    @property
    def audience(self) -> str:
        """Models know ages better than any one country's grades."""
        if self.grade == "university":
            return "university students"
        age = 5 + GRADES.index(self.grade)
        return f"{self.level.lower()} students aged {age} to {age + 1}"


def grade_label(grade: str) -> str:
    return {"K": "Kindergarten", "university": "University"}.get(grade, f"Grade {grade}")


def _parse_topic(text: str) -> str:
    topic = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())
    if not any(character.isalnum() for character in topic):
        raise InputError('The topic is empty. Say what to teach, such as "the water cycle".')
    if len(topic) > MAX_TOPIC_CHARACTERS:
        raise InputError(
            f"The topic has {len(topic)} characters; shorten it to {MAX_TOPIC_CHARACTERS}."
        )
    return topic


def _parse_grade(text: str) -> str:
    match = _GRADE.fullmatch(" ".join(text.lower().split()))
    grade = _GRADE_NAMES.get(match[1] or match[2]) if match else None
    if grade is None:
        raise InputError(f"Unknown grade {text!r}. Use K, 1 to 12, or university.")
    return grade
