"""Puts our own head on Gradio's page. Its `head` setting loads only after Gradio has started."""

import re
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aiprof.app.access.asgi import route_path

_OURS = Path(__file__).with_name("page_head.html").read_bytes()
# They would show Gradio's name and picture wherever a lecture's link is pasted.
_GRADIOS = re.compile(rb'<meta\s+(property="og:|name="twitter:)[^>]*>|<link rel="manifest"[^>]*>')


class PageHead:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or route_path(scope) != "/":
            await self._app(scope, receive, send)
            return

        async def send_ours(message: Message) -> None:
            if message["type"] == "http.response.start":
                del MutableHeaders(scope=message)["content-length"]
            elif body := message.get("body"):
                page = _GRADIOS.sub(b"", body).replace(b"<style>", _OURS + b"<style>", 1)
                message = {**message, "body": page}
            await send(message)

        await self._app(scope, receive, send_ours)
