"""Lets through only those of Gradio's routes that our page uses.

The rest would serve any file in its cache, fetch addresses of a visitor's choosing, or offer the
page's events as an API.
"""

import asyncio
import json
import re
from collections.abc import Iterator
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aiprof.app.access.asgi import bounded, refuse, route_path, visitor_of
from aiprof.app.access.limits import UPLOADED_MEGABYTES, UPLOADS, LimitError, Limits
from aiprof.app.access.uploads import Uploads

MEGABYTE = 2**20
LARGEST_EVENT = 4 * MEGABYTE
_READ = re.compile(
    r"/(|config|theme\.css|favicon\.ico|manifest\.json|robots\.txt|(assets|static|svelte)/.+"
    r"|gradio_api/(info|app_id|queue/data|upload_progress|heartbeat/[^/]+))"
)
_EVENT = re.compile(r"/gradio_api/(queue/join|run/predict|cancel|reset)/?")
_NOT_UPLOADED = "That file is no longer on the server. Remove it and upload it again."


class GradioRoutes:
    def __init__(self, app: ASGIApp, limits: Limits, uploads: Uploads, largest_upload: int) -> None:
        self._app = app
        self._limits = limits
        self._uploads = uploads
        self._largest_upload = largest_upload

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        method, path = scope.get("method"), route_path(scope)
        try:
            with suppress(ClientDisconnect):
                if method in ("GET", "HEAD") and _READ.fullmatch(path):
                    await self._app(scope, receive, send)
                elif method == "POST" and _EVENT.fullmatch(path):
                    await self._event(scope, receive, send)
                elif method == "POST" and path == "/gradio_api/upload":
                    await self._upload(scope, receive, send)
                else:
                    raise HTTPException(404)
        except HTTPException as error:
            await refuse(scope, receive, send, error.status_code, error.detail)
        except LimitError as error:
            await refuse(scope, receive, send, 429, str(error))

    async def _event(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await Request(scope, bounded(receive, LARGEST_EVENT)).body()
        try:
            paths = list(_paths(json.loads(body)))
        except (ValueError, RecursionError):
            raise HTTPException(400, "The server did not understand this page.") from None
        # Gradio would download a path that is a web address, whatever its size.
        if not all(map(self._uploads.holds, paths)):
            raise HTTPException(400, _NOT_UPLOADED)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)

    async def _upload(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Gradio bounds each file, but takes a thousand of them at a time.
        most = self._largest_upload + MEGABYTE
        stated = Request(scope).headers.get("content-length", "")
        size = int(stated) if stated.isdecimal() else most
        if size > most:
            raise HTTPException(
                413, f"A file can have up to {self._largest_upload // MEGABYTE} MB."
            )
        with self._limits.hold(UPLOADS, visitor_of(scope)):
            self._limits.spend(UPLOADED_MEGABYTES, visitor_of(scope), size / MEGABYTE)
            await asyncio.to_thread(self._uploads.sweep, size)
            await self._app(scope, bounded(receive, size), send)


def _paths(value: object) -> Iterator[object]:
    if isinstance(value, dict):
        if "path" in value:
            yield value["path"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _paths(item)
