"""A last defence for secrets: some libraries quote a bad header or address in their errors."""

import os
import re
from typing import Any, AnyStr, TextIO

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SECRET_NAME = re.compile(r"(^|_)(TOKEN|SECRET|KEY)(_ID)?$")
# Anything shorter could be an ordinary word of a lesson.
_SHORTEST_SECRET = 16


class Mask:
    """Stars out the environment's secrets, keeping the length, which a header may have stated."""

    def __init__(self) -> None:
        values = [v.strip() for name, v in os.environ.items() if _SECRET_NAME.search(name)]
        self._secrets = [v for v in values if len(v) >= _SHORTEST_SECRET and v.isascii()]

    def __call__(self, text: AnyStr) -> AnyStr:
        for secret in self._secrets:
            if isinstance(text, str):
                text = text.replace(secret, "*" * len(secret))
            else:
                text = text.replace(secret.encode(), b"*" * len(secret))
        return text


class MaskedReplies:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._mask = Mask()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_masked(message: Message) -> None:
            masked = {key: self._mask(message[key]) for key in ("body", "text") if message.get(key)}
            await send({**message, **masked})

        await self._app(scope, receive, send_masked)


class MaskedLog:
    """Stands in for a stream, because Gradio prints its tracebacks rather than logging them."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._mask = Mask()

    def write(self, text: str) -> int:
        return self._stream.write(self._mask(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
