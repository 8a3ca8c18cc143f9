"""A chat model for tests that says what it is told to."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from typing import Any

from aiprof.inference.roles import ChatBackend, ChatReply, ChatRequest, ModelInfo

Reply = str | ChatReply | Mapping[str, Any] | Exception


class ScriptedChat(ChatBackend):
    """Gives `replies` in order, or whatever a function of the request returns.

    A mapping is sent as JSON and an exception is raised. `requests` records what was asked.
    """

    def __init__(self, replies: Iterable[Reply] | Callable[[ChatRequest], Reply]) -> None:
        self.info = ModelInfo("scripted", "scripted", "scripted", "cpu")
        self.requests: list[ChatRequest] = []
        self._replies = replies if callable(replies) else iter(replies)

    async def stream(self, request: ChatRequest) -> AsyncGenerator[ChatReply, None]:
        self.requests.append(request)
        reply = self._replies(request) if callable(self._replies) else next(self._replies, None)
        if reply is None:
            raise AssertionError(f"The script has no reply for request {len(self.requests)}.")
        if isinstance(reply, Exception):
            raise reply
        if not isinstance(reply, ChatReply):
            reply = ChatReply(reply if isinstance(reply, str) else json.dumps(reply))
        for word in re.findall(r"\s*\S+|\s+", reply.text):
            await asyncio.sleep(0)
            yield ChatReply(word)
        if reply.truncated:
            yield ChatReply("", truncated=True)
