"""What the tabs that make a quiz or a worksheet share: a source, the files and a preview."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr

from aiprof.agent import RunFailedError, RunResult
from aiprof.agent.quiz import (
    Material,
    QuizRequest,
    WorksheetRequest,
    open_material,
    parse_slides,
    write_questions,
)
from aiprof.app.access.limits import SHEETS, Limits, Visitor
from aiprof.app.services import Services
from aiprof.app.tabs.saving import download_link
from aiprof.app.tabs.trace_view import TraceView
from aiprof.app.tabs.updates import REFRESH_SECONDS, Updates
from aiprof.app.tabs.waking import WakingNotice
from aiprof.core import AiProfError, InputError, Progress, ProgressCallback
from aiprof.documents import Outline, file_stem
from aiprof.documents.quiz import Quiz, quiz_html, what_was_checked, write_quiz

_FORMATS = {
    ".docx": "Word",
    ".pdf": "PDF",
    ".gift": "Moodle (GIFT)",
    ".md": "Markdown",
    ".json": "JSON",
}
_FILES_STYLE = """
a { display: inline-block; margin: 0 8px 8px 0; padding: 8px 14px; border-radius: 6px;
    background: var(--button-secondary-background-fill); color: var(--button-secondary-text-color);
    font-weight: 600; text-decoration: none; }
"""
# White in either theme, like the paper, because equations are black pictures.
_PREVIEW_STYLE = """
.paper { background: white; border: 1px solid #cbd5e1; border-radius: 8px; padding: 20px;
         margin-bottom: 12px; overflow-wrap: anywhere; }
.paper, .paper * { color: #111; }
summary { cursor: pointer; font-weight: 600; }
h1 { font-size: 1.4em; } h2 { font-size: 1.05em; margin: 20px 0 0; }
p { margin: 10px 0 0; } .choice { margin: 2px 24px 0; } .remark { font-size: 0.85em; }
.line { border-bottom: 1px solid #94a3b8; margin: 4px 24px 0; }
.bank { border: 1px solid #111; padding: 6px 10px; }
table, tr, td { border: none !important; } td { vertical-align: top; } .term { width: 35%; }
img { display: inline; vertical-align: middle; margin: 0; }
"""

Request = QuizRequest | WorksheetRequest


class SheetView:
    """A sheet's progress, files, preview and trace. Call each `add_` where that part belongs."""

    def __init__(self, name: str, services: Services, limits: Limits) -> None:
        self._name = name
        self._services = services
        self._limits = limits

    def add_files(self) -> None:
        self._status = gr.HTML(elem_id=f"{self._name}-status")
        self.waking = WakingNotice(self._name, self._services.models, "lesson")
        self._files = gr.HTML(css_template=_FILES_STYLE, elem_id=f"{self._name}-download")

    def add_preview(self, placeholder: str = "") -> None:
        self._preview = gr.HTML(
            placeholder, css_template=_PREVIEW_STYLE, elem_id=f"{self._name}-preview"
        )

    def add_trace(self) -> None:
        self._trace = TraceView(f"{self._name}-trace")

    @property
    def outputs(self) -> list[Any]:
        return [self._status, self._files, self._preview, *self._trace.outputs]

    def cleared(self) -> Updates:
        return {self._status: "", self._files: "", self._preview: ""} | self._trace.show(None)

    async def show(
        self,
        page: gr.Request,
        write: Callable[[ProgressCallback], Awaitable[tuple[RunResult, str]]],
        upload: str | None = None,
    ) -> AsyncGenerator[Updates, None]:
        """`write` gives the finished run, and a remark to show with it."""
        reports = [Progress("Loading the models")]

        async def write_within_limits() -> tuple[RunResult, str]:
            with self._limits.hold(SHEETS, Visitor.of(page)):
                return await write(reports.append)

        task = asyncio.create_task(write_within_limits())
        try:
            # The last sheet stays until there is a new one, since it cannot be made again.
            while not task.done():
                yield {self._status: f'<p role="status">{escape(str(reports[-1]))}</p>'}
                await asyncio.wait([task], timeout=REFRESH_SECONDS)
            yield await asyncio.to_thread(self._success, *task.result())
        except AiProfError as error:
            message = str(error).replace(upload, Path(upload).name) if upload else str(error)
            alert = f'<p role="alert" style="color: var(--error-text-color)">{escape(message)}</p>'
            trace = error.trace if isinstance(error, RunFailedError) else None
            yield {self._status: alert} | self._trace.show(trace)
        finally:
            task.cancel()

    def _success(self, done: RunResult, remark: str) -> Updates:
        quiz: Quiz = done.arguments
        pupils, key = quiz_html(quiz)
        parts = [f"The {quiz.type} is ready.", remark, *quiz.notes, what_was_checked(quiz)]
        return {
            self._status: f'<p role="status">{escape(" ".join(filter(None, parts)))}</p>',
            self._files: _download_links(quiz),
            self._preview: f'<div class="paper">{pupils}</div>'
            f'<details class="paper"><summary>Answer key</summary>{key}</details>',
        } | self._trace.show(done.trace)


class SheetTab:
    """`options` adds the tab's own controls. `request` gets their values, `slides` and `seed`."""

    def __init__(
        self,
        name: str,
        services: Services,
        limits: Limits,
        lesson: gr.State,
        options: Callable[[], list[Any]],
        request: Callable[..., Request],
    ):
        self._services = services
        self._request = request
        self._view = view = SheetView(name, services, limits)
        with gr.Row():
            with gr.Column(scale=2, min_width=280):
                source = gr.HTML(_source_hint(None), elem_id=f"{name}-source")
                upload = gr.File(
                    label="Outline or lecture file", height=130, elem_id=f"{name}-upload"
                )
                slides = gr.Textbox(
                    label="Slides", placeholder="All, or 2-4, 7", elem_id=f"{name}-slides"
                )
                inputs = [lesson, upload, slides, *options()]
                button = gr.Button(f"Make the {name}", variant="primary", elem_id=f"{name}-make")
                view.add_files()
            with gr.Column(scale=3):
                view.add_preview(f"<p>The {name} and its key will appear here.</p>")
        view.add_trace()
        lesson.change(
            _source_hint, lesson, source, show_progress="hidden", api_visibility="private"
        )
        view.waking.wake_on(upload.upload, button.click)
        button.click(
            self._make,
            inputs=inputs,
            outputs=view.outputs,
            show_progress="hidden",
            api_visibility="private",
            # The model has its own queue.
            concurrency_limit=None,
        )

    async def _make(
        self,
        page: gr.Request,
        lesson: Outline | None,
        upload: str | None,
        slides: str | None,
        *options: Any,
    ) -> AsyncIterator[Updates]:
        services = self._services

        async def write(report: ProgressCallback) -> tuple[RunResult, str]:
            request = self._request(*options, slides=parse_slides(slides or ""), seed=new_seed())
            if upload:
                material = await open_material(upload, services.decks, report)
            elif lesson:
                material = Material.from_outline(lesson)
            else:
                raise InputError("Make a lesson first, or upload an outline or a lecture file.")
            done = await write_questions(
                request, material, runner=services.runner, models=services.models, progress=report
            )
            return done, ""

        async with aclosing(self._view.show(page, write, upload)) as shown:
            async for updates in shown:
                yield updates


def new_seed() -> int:
    """Pressing again gives another version."""
    return secrets.randbelow(10**6)


def _download_links(quiz: Quiz) -> str:
    links = []
    with tempfile.TemporaryDirectory(prefix="aiprof-quiz-") as folder:
        for suffix, label in _FORMATS.items():
            path = Path(folder, f"{file_stem(quiz.title)}-{quiz.type}{suffix}")
            write_quiz(quiz, path)
            links.append(download_link(path, f"↓ {label}"))
    return "".join(links)


def _source_hint(lesson: Outline | None) -> str:
    if lesson is None:
        return (
            "<p>From an outline (.json) or a lecture file, or from a lesson that you make here.</p>"
        )
    return f"<p>From your lesson “<bdi>{escape(lesson.title)}</bdi>”, unless you upload a file.</p>"
