"""The Lesson slides tab."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr

from aiprof.agent import RunFailedError, RunResult
from aiprof.agent.lesson import LESSON_SKILL, LessonRequest, outline_path, unfinished_path
from aiprof.agent.lesson.request import (
    DEFAULT_GRADE,
    DEFAULT_SLIDES,
    GRADES,
    MAX_SLIDES,
    MIN_SLIDES,
    grade_label,
)
from aiprof.app.services import Services
from aiprof.app.tabs.trace_view import TraceView
from aiprof.core import AiProfError, Progress
from aiprof.documents import (
    MOCK_LABEL,
    Outline,
    Slide,
    display_text,
    file_stem,
    read_outline,
    write_pptx,
)

_REFRESH_SECONDS = 0.3
_PREVIEW_STYLE = """
article { border: 1px solid var(--border-color-primary); border-radius: 8px;
          margin: 12px 0; padding: 4px 16px 12px; overflow-wrap: anywhere; }
h3 { margin: 12px 0 8px; }
li { list-style: disc outside; margin-inline-start: 20px; }
.note { white-space: pre-line; font-size: 0.9em; margin: 8px 0 0; padding: 8px 12px;
        background: var(--background-fill-secondary); border-radius: 6px; }
"""

Updates = dict[Any, Any]


def build(services: Services) -> None:
    with gr.Row():
        with gr.Column(scale=2, min_width=280):
            topic = gr.Textbox(
                label="Topic", placeholder="The water cycle", max_lines=1, elem_id="lesson-topic"
            )
            grades = [(grade_label(grade), grade) for grade in GRADES]
            grade = gr.Dropdown(grades, value=DEFAULT_GRADE, label="Grade", elem_id="lesson-grade")
            slides = gr.Slider(
                MIN_SLIDES,
                MAX_SLIDES,
                DEFAULT_SLIDES,
                step=1,
                precision=0,
                label="Slides",
                info="The title slide comes on top.",
                elem_id="lesson-slides",
            )
            button = gr.Button("Make the lesson", variant="primary", elem_id="lesson-make")
            status = gr.HTML(elem_id="lesson-status")
            files = gr.File(
                label="Download", interactive=False, visible=False, elem_id="lesson-download"
            )
        with gr.Column(scale=3):
            preview = gr.HTML(
                "<p>The lesson's slides and speaker notes will appear here.</p>",
                css_template=_PREVIEW_STYLE,
                elem_id="lesson-preview",
            )
    tab = _LessonTab(services, status, files, preview, TraceView("lesson-trace"))
    gr.on(
        [button.click, topic.submit],
        tab.make_lesson,
        inputs=[topic, grade, slides],
        outputs=[status, files, preview, *tab.trace.outputs],
        show_progress="hidden",
        api_visibility="private",
        # The model has its own queue; here a second teacher would wait with no word of why.
        concurrency_limit=None,
    )


class _Job:
    """One lesson being written, and how far it has got."""

    def __init__(self, services: Services, request: LessonRequest, deck: Path):
        self._services = services
        self._writing: Progress | None = None
        self.task = asyncio.create_task(self._write(request, deck))

    @property
    def progress(self) -> Progress:
        loading = next(s for s in self._services.models.status() if s.role == "lesson").progress
        return self._writing or loading or Progress("Loading the model")

    async def _write(self, request: LessonRequest, deck: Path) -> RunResult:
        backend = await self._services.models.chat("lesson")
        return await self._services.runner.run(
            LESSON_SKILL, request, backend, output=deck, progress=self._report
        )

    def _report(self, progress: Progress) -> None:
        self._writing = progress


@dataclass(frozen=True)
class _LessonTab:
    services: Services
    status: gr.HTML
    files: gr.File
    preview: gr.HTML
    trace: TraceView

    async def make_lesson(self, topic: str, grade: str, slides: int) -> AsyncIterator[Updates]:
        try:
            request = LessonRequest(topic or "", grade, slides)
        except AiProfError as error:
            yield {self.status: _alert(str(error))}
            return
        yield {self.files: gr.update(visible=False), self.preview: ""} | self.trace.show(None)
        # Gradio copies what it is given to its own cache before the handler resumes.
        with tempfile.TemporaryDirectory(prefix="aiprof-lesson-") as folder:
            deck = Path(folder) / f"{file_stem(request.topic)}.pptx"
            job = _Job(self.services, request, deck)
            try:
                while not job.task.done():
                    yield {self.status: _progress(job.progress)}
                    await asyncio.wait([job.task], timeout=_REFRESH_SECONDS)
                yield self._success(job.task.result(), deck)
            except AiProfError as error:
                yield await asyncio.to_thread(self._failure, error, deck)
            finally:
                job.task.cancel()

    def _success(self, done: RunResult, deck: Path) -> Updates:
        outline: Outline = done.arguments
        caveat = MOCK_LABEL if outline.mock else "The facts are the model's, so check them"
        message = f'<p role="status">The lesson is ready. {caveat}.</p>'
        offered = self._offer(outline, deck, outline_path(deck))
        return {self.status: message} | offered | self.trace.show(done.trace)

    def _failure(self, error: AiProfError, deck: Path) -> Updates:
        kept = unfinished_path(deck)
        updates: Updates = {self.status: _alert(str(error).replace(str(kept), kept.name))}
        if isinstance(error, RunFailedError):
            updates |= self.trace.show(error.trace)
        if kept.exists():
            outline = read_outline(kept)
            write_pptx(outline, kept.with_suffix(".pptx"))
            updates |= self._offer(outline, kept.with_suffix(".pptx"), kept)
        return updates

    def _offer(self, outline: Outline, *paths: Path) -> Updates:
        files = gr.update(value=[str(path) for path in paths], visible=True)
        return {self.files: files, self.preview: _preview(outline)}


def _progress(progress: Progress) -> str:
    value = "" if progress.fraction is None else f' value="{progress.fraction:.2f}"'
    bar = f'<progress aria-label="Progress" style="width: 100%"{value}></progress>'
    return f'<p role="status">{escape(str(progress))}</p>{bar}'


def _alert(message: str) -> str:
    return f'<p role="alert" style="color: var(--error-text-color)">{escape(message)}</p>'


def _preview(outline: Outline) -> str:
    cards = "".join(_card(number, slide) for number, slide in enumerate(outline.slides, start=1))
    return f'<h2 dir="auto">{_text(outline.title)}</h2>{cards}'


def _card(number: int, slide: Slide) -> str:
    bullets = "".join(f"<li>{_text(bullet)}</li>" for bullet in slide.bullets)
    return (
        f'<article dir="auto"><h3>{number}. {_text(slide.title)}</h3><ul>{bullets}</ul>'
        f'<p class="note">{_text(slide.speaker_note)}</p></article>'
    )


def _text(text: str) -> str:
    return escape(display_text(text))
