"""The Live professor tab: upload a lecture, and hand its course to the stage."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr

from aiprof.app.access.limits import PREPARATIONS, Limits, Visitor
from aiprof.app.services import Services
from aiprof.app.tabs.waking import WakingNotice
from aiprof.core import AiProfError, Progress, ProgressCallback
from aiprof.decks import Deck

_STAGE = "import(new URL('stage/stage.js', document.baseURI))"
# On a narrow screen Gradio moves the tab's button into a menu, where it has no id.
_SHOW_TAB = """(document.getElementById("professor-tab-button")
    ?? [...document.querySelectorAll(".overflow-dropdown button")]
        .find((button) => button.textContent.trim() === "Live professor")).click()"""
_START = f"""(token) => {{
    if (!token) return;
    {_SHOW_TAB};
    scrollTo(0, 0);
    {_STAGE}.then((stage) => stage.open(token));
}}"""
_ANOTHER = "Open another lecture"
# In the browser, because a reply from the server would undo a tab chosen in the meantime.
_OPEN_LINKED_COURSE = f"""() => {{
    if (!new URL(location).searchParams.get("course")) return {{ __type__: "update" }};
    {_SHOW_TAB};
    return {{ __type__: "update", label: "{_ANOTHER}", open: false }};
}}"""
_REFRESH_SECONDS = 0.3
_CANCELLED = '<p role="status">Cancelled. Upload the same file to carry on from there.</p>'

Updates = dict[Any, Any]


@dataclass(frozen=True)
class Handover:
    """Another tab's `event`, which leaves in `token` a course to start here, or nothing."""

    event: Any
    token: gr.Textbox


def build(services: Services, limits: Limits, page: gr.Blocks, handover: Handover) -> None:
    with gr.Accordion("Open a lecture", elem_id="lecture-picker") as picker:
        # No suffix is filtered out here: the content decides, and a refusal says what it is.
        upload = gr.File(
            label="Lecture: PDF, PPTX, PPT or ODP", height=170, elem_id="lecture-upload"
        )
        with gr.Row(equal_height=True):
            status = gr.HTML(elem_id="lecture-progress", scale=1)
            cancel = gr.Button("Cancel", visible=False, scale=0, elem_id="lecture-cancel")
        problem = gr.HTML(elem_id="lecture-problem")
        waking = WakingNotice("lecture", services.models, "vision", "professor", "speech")
    gr.HTML(
        js_on_load=f"{_STAGE}.then((stage) => stage.mount(element));",
        apply_default_css=False,
        elem_id="stage",
    )
    token = gr.Textbox(visible=False)
    waking.wake_on(upload.upload)
    page.load(None, outputs=picker, js=_OPEN_LINKED_COURSE)
    tab = _Picker(services, limits, picker, upload, status, cancel, problem, token)
    upload.upload(
        tab.prepare,
        upload,
        [token, problem, upload, picker, status, cancel],
        show_progress="hidden",
        concurrency_limit=4,
        api_visibility="private",
    ).then(None, token, js=f"(token) => {{ if (token) {_STAGE}.then((s) => s.open(token)); }}")
    handover.event.then(
        _fold_away, handover.token, picker, show_progress="hidden", api_visibility="private"
    ).then(None, handover.token, js=_START)
    gr.on([cancel.click, upload.clear], tab.stop, queue=False, api_visibility="private")


@dataclass(frozen=True)
class _Picker:
    services: Services
    limits: Limits
    picker: gr.Accordion
    upload: gr.File
    status: gr.HTML
    cancel: gr.Button
    problem: gr.HTML
    token: gr.Textbox
    # By page, so that Cancel stops only its own visitor's upload.
    running: dict[str | None, asyncio.Task[Deck]] = field(default_factory=dict)

    async def prepare(self, file: str, request: gr.Request) -> AsyncIterator[Updates]:
        latest = Progress("Opening the file")

        def report(progress: Progress) -> None:
            nonlocal latest
            latest = progress

        task = asyncio.create_task(self._read(Path(file), report, Visitor.of(request)))
        self.running[request.session_hash] = task
        try:
            yield {self.token: "", self.problem: "", self.cancel: gr.update(visible=True)}
            while not task.done():
                yield {self.status: _progress(latest)}
                await asyncio.wait([task], timeout=_REFRESH_SECONDS)
            idle = {self.upload: None, self.status: "", self.cancel: gr.update(visible=False)}
            yield idle | self._outcome(task)
        finally:
            task.cancel()
            if self.running.get(request.session_hash) is task:
                del self.running[request.session_hash]

    async def stop(self, request: gr.Request) -> None:
        if task := self.running.get(request.session_hash):
            task.cancel()

    async def _read(self, file: Path, report: ProgressCallback, visitor: Visitor) -> Deck:
        with self.limits.hold(PREPARATIONS, visitor):
            return await self.services.decks.prepare(file, report)

    def _outcome(self, task: asyncio.Task[Deck]) -> Updates:
        if task.cancelled():
            return {self.status: _CANCELLED}
        try:
            deck = task.result()
            course = self.services.courses.create(deck.id)
        except AiProfError as error:
            return {self.problem: f'<p role="alert">{escape(str(error))}</p>'}
        self.services.decks.describe_later(deck, self.services.progress)
        return {self.token: course.share_token, self.picker: _fold_away(course.share_token)}


def _fold_away(token: str) -> Any:
    return gr.Accordion(_ANOTHER, open=False) if token else gr.skip()


def _progress(progress: Progress) -> str:
    value = "" if progress.fraction is None else f' value="{progress.fraction:.2f}"'
    bar = f'<progress aria-label="Progress" style="width: 100%"{value}></progress>'
    return f'<p role="status">{escape(str(progress))}</p>{bar}'
