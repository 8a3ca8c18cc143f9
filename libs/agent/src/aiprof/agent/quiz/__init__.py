"""Quizzes and worksheets whose every key is on a slide or computed."""

from aiprof.agent.quiz.material import Material, open_material
from aiprof.agent.quiz.request import (
    DEFAULT_QUESTIONS,
    MAX_QUESTIONS,
    QUIZ_KINDS,
    QuizRequest,
    WorksheetRequest,
    parse_slides,
)
from aiprof.agent.quiz.tools import write_questions

__all__ = [
    "DEFAULT_QUESTIONS",
    "MAX_QUESTIONS",
    "QUIZ_KINDS",
    "Material",
    "QuizRequest",
    "WorksheetRequest",
    "open_material",
    "parse_slides",
    "write_questions",
]
