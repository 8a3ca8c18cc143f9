"""The Chat tab: talk to the active model directly, to see what it can do."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from html import escape

import gradio as gr

from aiprof.app.services import Services
from aiprof.core import AiProfError
from aiprof.inference import ChatRequest, Message, Priority

REMEMBERED_MESSAGES = 7

Shown = list[dict[str, str]]


def build(services: Services) -> None:
    async def reply(
        text: str, earlier: list[Message]
    ) -> AsyncIterator[tuple[Shown, list[Message]]]:
        if not text.strip():
            raise gr.Error("Type a message first.", print_exception=False)
        asked = [*earlier, Message("user", text)]
        yield _shown(asked), earlier
        request = ChatRequest(asked[-REMEMBERED_MESSAGES:], priority=Priority.QUESTION)
        so_far = ""
        try:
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
    replying = box.submit(
        reply, [box, history], [log, history], show_progress="hidden", api_visibility="private"
    )
    box.submit(None, outputs=box, js="() => ''")
    box.stop(None, cancels=replying)
    log.clear(list, outputs=history, api_visibility="private")


def _shown(messages: list[Message]) -> Shown:
    # Gradio reads a message as HTML even when it is told not to render Markdown.
    return [{"role": message.role, "content": escape(message.content)} for message in messages]
