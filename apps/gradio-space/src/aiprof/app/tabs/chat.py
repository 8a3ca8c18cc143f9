"""The Chat tab: talk to the active model directly, to see what it can do."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from html import escape

import gradio as gr

from aiprof.app.access.limits import CHAT, Limits, Visitor
from aiprof.app.services import Services
from aiprof.app.tabs.waking import WakingNotice
from aiprof.core import AiProfError
from aiprof.inference import ChatRequest, Message, Priority

REMEMBERED_MESSAGES = 7
LONGEST_MESSAGE = 8000

Shown = list[dict[str, str]]


def build(services: Services, limits: Limits) -> None:
    async def reply(
        text: str, earlier: list[Message], page: gr.Request
    ) -> AsyncIterator[tuple[Shown, list[Message]]]:
        if not text.strip():
            raise gr.Error("Type a message first.", print_exception=False)
        if len(text) > LONGEST_MESSAGE:
            too_long = f"A message can have up to {LONGEST_MESSAGE:,} characters."
            raise gr.Error(too_long, print_exception=False)
        asked = [*earlier, Message("user", text)]
        yield _shown(asked), earlier
        request = ChatRequest(asked[-REMEMBERED_MESSAGES:], priority=Priority.QUESTION)
        so_far = ""
        try:
            with limits.hold(CHAT, Visitor.of(page)):
                model = await services.models.chat("lesson")
                async with aclosing(model.stream(request)) as pieces:
                    async for piece in pieces:
                        so_far += piece.text
                        answered = [*asked, Message("assistant", so_far)]
                        yield _shown(answered), answered
        except AiProfError as error:
            raise gr.Error(escape(str(error)), print_exception=False) from error

    history = gr.State([])
    log = gr.Chatbot(
        label="The active model, with no skill or prompt",
        render_markdown=False,
        buttons=[],
        height=440,
        elem_id="chat-log",
    )
    box = gr.Textbox(label="Message", submit_btn=True, stop_btn=True, elem_id="chat-message")
    WakingNotice("chat", services.models, "lesson").wake_on(box.focus, box.submit)
    replying = box.submit(
        reply,
        [box, history],
        [log, history],
        show_progress="hidden",
        concurrency_limit=None,
        api_visibility="private",
    )
    box.submit(None, outputs=box, js="() => ''")
    box.stop(None, cancels=replying)
    log.clear(list, outputs=history, api_visibility="private")


def _shown(messages: list[Message]) -> Shown:
    # Gradio reads a message as HTML even when it is told not to render Markdown.
    return [{"role": message.role, "content": escape(message.content)} for message in messages]
