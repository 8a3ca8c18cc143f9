"""Lets a session send without waiting for the network."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

# A browser this far behind has stopped reading, and would only fill the server's memory.
MOST_UNSENT = 1000


class Outbox:
    def __init__(self) -> None:
        self._frames: asyncio.Queue[str | bytes] = asyncio.Queue()

    @property
    def overflowing(self) -> bool:
        return self._frames.qsize() > MOST_UNSENT

    def put(self, message: dict[str, Any], audio: bytes = b"") -> None:
        text = json.dumps(message)
        # A clip is one binary frame: the header's length, the header, then the audio file.
        self._frames.put_nowait(len(text).to_bytes(4) + text.encode() + audio if audio else text)

    async def deliver(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                frame = await self._frames.get()
                await (
                    socket.send_text(frame) if isinstance(frame, str) else socket.send_bytes(frame)
                )
