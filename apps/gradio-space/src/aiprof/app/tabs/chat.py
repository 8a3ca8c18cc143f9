"""The Chat tab: talk to the active model directly, to see what it can do."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from html import escape
from typing import Any

import gradio as gr

from aiprof.app.services import Services
from aiprof.core import AiProfError
from aiprof.inference import ChatRequest, Message, Priority

REMEMBERED_MESSAGES = 6


def build(services: Services) -> None:
    async def reply(text: str, history: list[dict[str, Any]]) -> AsyncIterator[str]:
        if not text.strip():
            raise gr.Error("Type a message first.", print_exception=False)
        earlier = [
            Message(turn["role"], "".join(part.get("text", "") for part in turn["content"]))
            for turn in history[-REMEMBERED_MESSAGES:]
        ]
        request = ChatRequest([*earlier, Message("user", text)], priority=Priority.QUESTION)
        so_far = ""
        try:
            model = await services.models.chat("lesson")
            async with aclosing(model.stream(request)) as pieces:
                async for piece in pieces:
                    so_far += piece.text
                    yield so_far
        except AiProfError as error:
            raise gr.Error(escape(str(error)), print_exception=False) from error

    gr.ChatInterface(
        reply,
        chatbot=gr.Chatbot(
            label="The active model, with no skill or prompt",
            render_markdown=False,
            buttons=["copy"],
            height=440,
            elem_id="chat-log",
        ),
        textbox=gr.Textbox(label="Message", submit_btn=True, stop_btn=True, elem_id="chat-message"),
        autofocus=False,
        analytics_enabled=False,
        api_visibility="private",
    )
