"""Moodle's GIFT format. Text is written as HTML, so that Moodle shows it exactly as typed."""

import html
import re
from itertools import groupby

from aiprof.documents.maths import is_simple, maths_as_text, split_maths, to_unicode
from aiprof.documents.quiz.questions import BLANK, Question, Quiz
from aiprof.documents.quiz.sheet import MOCK_LABEL, one_line
from aiprof.documents.quiz.wording import wording

# Moodle marks typed answers letter by letter, so longer ones are left to the teacher.
_LONGEST_TYPED_WORDS = 3
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def render_gift(quiz: Quiz) -> str:
    entries: list[str] = []
    for kind, group in groupby(quiz.questions, key=lambda question: question.kind):
        questions = list(group)
        if kind == "matching":
            entries.append(_matching(questions, wording(quiz.language).matching))
        else:
            entries += map(_question, questions)
    name = _escape(f"{'Mock ' * quiz.mock}{maths_as_text(quiz.title)}")
    named = [f"::{name} {n:02}::[html]{entry}" for n, entry in enumerate(entries, start=1)]
    return "\n\n".join([f"// {MOCK_LABEL}"] * quiz.mock + named) + "\n"


def _question(question: Question) -> str:
    text = _html(question.question)
    typed = one_line(maths_as_text(question.answer)).replace("−", "-").replace("⁄", "/")
    if question.kind == "true_false":
        return f"{text} {{{'TRUE' if question.answer == question.choices[0] else 'FALSE'}}}"
    if question.choices:
        marked = [f"{'=' if c == question.answer else '~'}{_html(c)}" for c in question.choices]
        return f"{text} {{\n" + "".join(f"\t{choice}\n" for choice in marked) + "}"
    if _NUMBER.fullmatch(typed):
        return f"{text} {{#{typed}}}"
    short = BLANK in question.question or len(typed.split()) <= _LONGEST_TYPED_WORDS
    # An arrow would make it a matching question.
    if short and "->" not in typed:
        # The weight keeps a leading percent sign from being read as one, and * is a wildcard.
        return f"{text} {{=%100%{_escape(typed.replace('*', chr(92) + '*'))}}}"
    return f"{text} {{####{_html(question.answer)}}}"


def _matching(questions: list[Question], instruction: str) -> str:
    # Moodle offers the right-hand sides in a plain menu, which suits the terms.
    pairs = "".join(
        f"\t={_html(q.answer)} -> {_escape(maths_as_text(q.question))}\n" for q in questions
    )
    return f"{_html(instruction)} {{\n{pairs}}}"


def _html(text: str) -> str:
    pieces = [
        (to_unicode(span.text) if is_simple(span.text) else rf"\({span.text}\)")
        if span.is_maths
        else span.text
        for span in split_maths(text)
    ]
    markup = html.escape("".join(pieces), quote=False)
    # At the start of a choice, these would be read as a weight or a text format.
    return _escape(re.sub(r"^\s*([%\[])", lambda match: f"&#{ord(match[1])};", markup))


def _escape(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", one_line(text).strip())
