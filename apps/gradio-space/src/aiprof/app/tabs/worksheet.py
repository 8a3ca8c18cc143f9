"""The Worksheet tab."""

import gradio as gr

from aiprof.agent.quiz import WorksheetRequest
from aiprof.app.access.limits import Limits
from aiprof.app.services import Services
from aiprof.app.tabs.sheets import SheetTab


def build(services: Services, limits: Limits, lesson: gr.State) -> None:
    """`lesson` holds the current Outline, or None."""
    SheetTab("worksheet", services, limits, lesson, options=list, request=WorksheetRequest)
