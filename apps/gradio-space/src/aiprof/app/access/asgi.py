"""Small things that the middlewares share."""

from starlette import status
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from aiprof.app.access.limits import Visitor


def route_path(scope: Scope) -> str:
    return str(scope["path"]).removeprefix(scope.get("root_path", "")) or "/"


def visitor_of(scope: Scope, page: str = "") -> Visitor:
    return Visitor(scope["client"][0] if scope.get("client") else "", page)


async def refuse(scope: Scope, receive: Receive, send: Send, code: int, reason: str) -> None:
    if scope["type"] == "websocket":
        await WebSocketClose(status.WS_1008_POLICY_VIOLATION)(scope, receive, send)
        return
    response: Response = PlainTextResponse(reason, code)
    if (b"content-type", b"application/json") in scope["headers"]:
        # The form in which Gradio's page can show a reason.
        response = JSONResponse({"error": reason, "detail": reason}, code)
    await response(scope, receive, send)


def bounded(receive: Receive, most_bytes: int) -> Receive:
    """Raises a 413 once a request's body has passed `most_bytes`, whatever its header said."""
    received = 0

    async def receive_within_bound() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most_bytes:
            raise HTTPException(413, "That is more than this server takes at once.")
        return message

    return receive_within_bound
