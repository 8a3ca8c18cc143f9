"""The Live professor tab: the front page, uploading a lecture, and the stage."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr

from aiprof.app.access.limits import PREPARATIONS, Limits, Visitor
from aiprof.app.services import Services
from aiprof.app.tabs import front
from aiprof.app.tabs.updates import REFRESH_SECONDS, Updates
from aiprof.app.tabs.waking import WakingNotice
from aiprof.core import AiProfError, Progress, ProgressCallback
from aiprof.decks import Deck

PAGE = "import(new URL('stage/page/page.js', document.baseURI))"
_CANCELLED = '<p role="status">Cancelled. Upload the same file to carry on from there.</p>'


@dataclass(frozen=True)
class Handover:
    """An `event` that leaves in `made` the owner's key of a new course, or nothing."""

    event: Any
    made: gr.Textbox


def build(services: Services, limits: Limits, page: gr.Blocks, key: gr.Textbox) -> None:
    """Keeps in `key` the owner's key of the visitor's own course."""
    with gr.Column(elem_id="front"):
        with gr.Column(elem_id="front-start"):
            _html("front-pitch", front.PITCH, "mountPitch")
            _uploading(services, limits, key)
        _html("front-prepared", front.PREPARED, "mountPrepared")
        _html("front-more", front.MORE)
    stage = _html("stage", "", "mountStage")
    gr.on([page.load, stage.select], None, outputs=key, js=f"async () => (await {PAGE}).classKey()")

    async def adopt(request: gr.Request) -> str:
        try:
            with limits.hold(PREPARATIONS, Visitor.of(request)):
                deck = await services.decks.prepared()
                return (await asyncio.to_thread(services.courses.create, deck.id)).owner_key
        except AiProfError as error:
            raise gr.Error(escape(str(error)), print_exception=False) from error

    made = gr.Textbox(visible=False)
    adopted = stage.submit(adopt, None, made, show_progress="hidden", api_visibility="private")
    _hand_over(Handover(adopted, made), key, "adopted")


def teach_after(handover: Handover, key: gr.Textbox) -> None:
    _hand_over(handover, key, "teach")


def _hand_over(handover: Handover, key: gr.Textbox, function: str) -> None:
    script = f"""async (made, key) => {{
        if (made) (await {PAGE}).{function}(made);
        return made || key;
    }}"""
    handover.event.success(None, [handover.made, key], key, js=script)


def _html(name: str, markup: str, mount: str | None = None) -> gr.HTML:
    script = mount and f"{PAGE}.then((page) => page.{mount}(element, trigger));"
    return gr.HTML(markup, js_on_load=script, apply_default_css=False, elem_id=name)


def _uploading(services: Services, limits: Limits, key: gr.Textbox) -> None:
    # No suffix is filtered out here: the content decides, and a refusal says what it is.
    upload = gr.File(show_label=False, elem_id="lecture-upload")
    with gr.Row(equal_height=True, elem_id="lecture-activity"):
        status = gr.HTML(elem_id="lecture-progress", scale=1)
        cancel = gr.Button("Cancel", visible=False, scale=0, elem_id="lecture-cancel")
    problem = gr.HTML(elem_id="lecture-problem")
    waking = WakingNotice("lecture", services.models, "vision", "professor", "speech")
    waking.wake_on(upload.upload)
    made = gr.Textbox(visible=False)
    picker = _Picker(services, limits, upload, status, cancel, problem, made)
    prepared = upload.upload(
        picker.prepare,
        upload,
        [made, problem, upload, status, cancel],
        show_progress="hidden",
        concurrency_limit=4,
        api_visibility="private",
    )
    teach_after(Handover(prepared, made), key)
    cancel.click(picker.stop, queue=False, api_visibility="private")


@dataclass(frozen=True)
class _Picker:
    services: Services
    limits: Limits
    upload: gr.File
    status: gr.HTML
    cancel: gr.Button
    problem: gr.HTML
    made: gr.Textbox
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
            yield {self.made: "", self.problem: "", self.cancel: gr.update(visible=True)}
            while not task.done():
                yield {self.status: _progress(latest)}
                await asyncio.wait([task], timeout=REFRESH_SECONDS)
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
        return {self.made: course.owner_key}


def _progress(progress: Progress) -> str:
    value = "" if progress.fraction is None else f' value="{progress.fraction:.2f}"'
    bar = f'<progress aria-label="Progress"{value}></progress>'
    return f'<p role="status">{escape(str(progress))}</p>{bar}'
