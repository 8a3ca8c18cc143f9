"""Quizzes and worksheets, and the files made from them."""

from aiprof.documents.quiz.export import (
    QUIZ_SUFFIXES,
    quiz_html,
    require_quiz_path,
    what_was_checked,
    write_quiz,
)
from aiprof.documents.quiz.questions import BLANK, Question, QuestionKind, Quiz
from aiprof.documents.quiz.wording import Wording, wording

__all__ = [
    "BLANK",
    "QUIZ_SUFFIXES",
    "Question",
    "QuestionKind",
    "Quiz",
    "Wording",
    "quiz_html",
    "require_quiz_path",
    "what_was_checked",
    "wording",
    "write_quiz",
]
