"""What the tab's panels share: the check of the owner, and how events are wired."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import gradio as gr

from aiprof.app.access.limits import EDITS, Limits, Visitor
from aiprof.app.services import Services
from aiprof.decks import Course, Deck


@dataclass(frozen=True)
class Owned:
    course: Course
    deck: Deck


@dataclass(frozen=True)
class Office:
    services: Services
    limits: Limits
    key: gr.Textbox

    async def open(self, owner_key: str | None, page: gr.Request) -> Owned:
        """Every handler starts here, since a browser can send any event with any values."""
        self.limits.spend(EDITS, Visitor.of(page))
        course = await self.services.courses.open_as_owner(owner_key or "")
        return Owned(course, await self.services.decks.open(course.deck_id))


def on(
    trigger: Callable[..., Any],
    handler: Callable[..., Any],
    inputs: Sequence[Any],
    outputs: Sequence[Any],
    trigger_mode: Any = "always_last",
) -> Any:
    return trigger(
        handler,
        inputs,
        outputs,
        show_progress="hidden",
        api_visibility="private",
        # The models have their own queue.
        concurrency_limit=None,
        trigger_mode=trigger_mode,
    )


def html(name: str, value: str = "", script: str | None = None) -> gr.HTML:
    return gr.HTML(value, js_on_load=script, apply_default_css=False, elem_id=f"teacher-{name}")


def button(name: str, label: str, **options: Any) -> gr.Button:
    return gr.Button(label, size="md", scale=0, min_width=0, elem_id=f"teacher-{name}", **options)


def confirmation(asking: gr.Button, question: str, answer: str, withdrawn_on: Any) -> gr.Button:
    """Adds a row that `asking` reveals, and returns the button that really does it.

    `withdrawn_on` is the event after which the question would be about something else.
    """
    name = str(asking.elem_id).removeprefix("teacher-")
    with gr.Row(visible=False, elem_classes=["teacher-buttons", "teacher-confirm"]) as row:
        html(f"{name}-question", f'<p role="alert">{question}</p>')
        sure = button(f"{name}-sure", answer, variant="stop")
        keep = button(f"{name}-keep", "Keep them")
    asking.click(None, outputs=row, js='() => ({ __type__: "update", visible: true })')
    hide = f"""() => {{
        document.getElementById("{asking.elem_id}")?.focus();
        return {{ __type__: "update", visible: false }};
    }}"""
    gr.on([sure.click, keep.click], None, outputs=row, js=hide)
    withdrawn_on(None, outputs=row, js='() => ({ __type__: "update", visible: false })')
    return sure
