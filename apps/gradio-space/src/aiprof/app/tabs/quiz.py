"""The Quiz tab."""

from typing import Any

import gradio as gr

from aiprof.agent.quiz import DEFAULT_QUESTIONS, MAX_QUESTIONS, QUIZ_KINDS, QuizRequest
from aiprof.app.access.limits import Limits
from aiprof.app.services import Services
from aiprof.app.tabs.sheets import SheetTab
from aiprof.documents.quiz import QuestionKind

_KIND_NAMES = ("Multiple choice", "True or false", "Fill-in", "Short answer")


def build(services: Services, limits: Limits, lesson: gr.State) -> None:
    """`lesson` holds the current Outline, or None."""
    SheetTab("quiz", services, limits, lesson, _options, _request)


def _options() -> list[Any]:
    count = gr.Slider(
        1,
        MAX_QUESTIONS,
        DEFAULT_QUESTIONS,
        step=1,
        precision=0,
        label="Questions",
        elem_id="quiz-count",
    )
    kinds = list(zip(_KIND_NAMES, QUIZ_KINDS, strict=True))
    return [count, gr.CheckboxGroup(kinds, value=list(QUIZ_KINDS), label="Types")]


def _request(
    count: int, kinds: list[QuestionKind], *, slides: tuple[int, ...], seed: int
) -> QuizRequest:
    return QuizRequest(questions=count, kinds=tuple(kinds), slides=slides, seed=seed)
