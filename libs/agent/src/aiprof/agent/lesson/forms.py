"""The shapes that a teaching slide can take, and which one a title calls for."""

import re
from enum import Enum
from fractions import Fraction

from aiprof.documents import Bar, FractionBars, Slide, SlideKind


class Form(Enum):
    """Each value is the heading of the skill's section that writes it."""

    OBJECTIVES = "Objectives"
    CONCEPT = "Concept"
    PROCESS = "Process"
    CYCLE = "Cycle"
    TIMELINE = "Timeline"
    COMPARISON = "Comparison"
    TABLE = "Table"
    VOCABULARY = "Vocabulary"
    EXAMPLE = "Example"
    CHECK = "Check"
    SUMMARY = "Summary"

    @property
    def kind(self) -> SlideKind:
        return _KINDS[self]

    @property
    def teaches(self) -> bool:
        return self not in (Form.OBJECTIVES, Form.CHECK, Form.SUMMARY)


_KINDS: dict[Form, SlideKind] = {
    Form.OBJECTIVES: "objectives",
    Form.CONCEPT: "concept",
    Form.PROCESS: "process",
    Form.CYCLE: "process",
    Form.TIMELINE: "process",
    Form.COMPARISON: "comparison",
    Form.TABLE: "concept",
    Form.VOCABULARY: "vocabulary",
    Form.EXAMPLE: "example",
    Form.CHECK: "check",
    Form.SUMMARY: "summary",
}
_BY_VISUAL = {"cycle": Form.CYCLE, "timeline": Form.TIMELINE, "process": Form.PROCESS}
# Small models choose shapes badly, so the words decide. The first match counts.
_CUES = {
    Form.COMPARISON: r"\bdiffer(?:s|ences?)?\b|\bdifferent from|\bcompar(?:e[sd]?|ing|ison)\b"
    r"|\bvs\b|versus|\bcontrast|diferencia|différence|unterschied|区别",
    Form.TIMELINE: r"timeline|\b(?:key|main|major|important) events|history of|^when (?:did|w)",
    Form.TABLE: r"\btable\b|\b(?:types|kinds|parts|causes|effects|branches|layers|states|forms of"
    r"|laws|features|uses|factors|properties|components|examples|elements|benefits|tipos|arten)\b"
    r"|^(?:who|which)\b",
    Form.CYCLE: r"\b(?:life)?cycles?\b|\bciclo|kreislauf|循环|цикл",
    Form.PROCESS: r"\b(?:steps|stages|phases|process|diagram|flow ?chart|pasos|étapes)\b|^how to\b"
    r"|^how (?:do|can) (?:we|you|i) (?!know|tell|use)|^how (?:is|are) .* (?:made|formed)"
    r"|^how .*\b(?:works?|forms?|happens?|makes?|grows?|become|travels?|moves?|occur|erupt)\b"
    r"|^what happens|^¿?cómo|^comment\b|^como\b|如何",
    Form.VOCABULARY: r"vocabulary|key (?:words|terms)|glossary",
}
_HISTORY = re.compile(
    r"\b(?:history|wars?|(?<!and )revolution|empire|ancient|dynasty|century|civili[sz]ation"
    r"|independence|renaissance|reformation|middle ages|rights movement|space race|reign"
    r"|great depression|coloni[sz]\w+|1\d\d0s|(?:in|of) 1\d\d[1-9])\b",
    re.IGNORECASE,
)
# "Acids and bases", but not a name such as "Pride and Prejudice".
_PAIR = re.compile(r"\w+ and [a-z]+(?: [a-z]+)?")
_COUNTS = {"three": 3, "four": 4, "five": 5, "six": 6, "seven": 7} | {
    str(n): n for n in range(3, 8)
}
_MOST_BARS = 3


def cued_form(words: str) -> Form | None:
    form = next((f for f, cue in _CUES.items() if re.search(cue, words, re.IGNORECASE)), None)
    # "What is the water cycle?" asks for a definition; its stages are another slide's.
    defines = re.match(r"what is (?!the (?:differen|process|history))|why\b", words, re.IGNORECASE)
    return None if defines else form


def signature_form(topic: str) -> Form | None:
    """The shape that the topic itself calls for, if any."""
    if _HISTORY.search(topic):
        return Form.TIMELINE
    if named_count(topic):
        return Form.TABLE
    form = cued_form(topic) or (Form.COMPARISON if _PAIR.fullmatch(topic) else None)
    return None if form in (Form.PROCESS, Form.VOCABULARY) else form


def named_count(words: str) -> int | None:
    """The 4 of "the four seasons"."""
    found = re.search(rf"(?:^|\bthe )({'|'.join(_COUNTS)})(?: \w+)? \w+s\b", words, re.IGNORECASE)
    return _COUNTS[found[1].lower()] if found else None


def form_of(slide: Slide) -> Form:
    visual = slide.visual.type if slide.visual else ""
    if slide.kind == "concept" and visual == "table":
        return Form.TABLE
    return _BY_VISUAL.get(visual) or next(f for f, kind in _KINDS.items() if kind == slide.kind)


def fraction_bars(text: str) -> FractionBars | None:
    """Bars for the simple fractions that `text` mentions."""
    found = re.findall(r"(?<![\d/.])(\d\d?)/(\d\d?)(?![\d/])", text)
    pairs = [(int(top), int(bottom)) for top, bottom in dict.fromkeys(found)]
    bars = [
        Bar(numerator=top, denominator=bottom)
        for top, bottom in pairs
        if 1 < bottom <= 12 and Fraction(top, bottom) <= 1
    ]
    return FractionBars(bars=bars[:_MOST_BARS]) if bars else None
