"""The hands-free microphone over WebRTC, where FastRTC is installed and can be reached."""

import asyncio
import json
import logging
import os
import re
import secrets
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from aiprof.core import InputError

if TYPE_CHECKING:
    from aiprof.app.transports.fastrtc_stream import MicrophoneStream

logger = logging.getLogger(__name__)

# Each costs about 5% of a core, several times what a WebSocket microphone does.
MOST_CONNECTIONS = 10


class _IceServer(BaseModel):
    urls: str | list[str]
    username: str | None = None
    credential: str | None = None


class WebRtc:
    """Shared by all students. FastRTC is imported only when the first of them asks for it."""

    def __init__(self) -> None:
        self._ice_servers = _configured_ice_servers()
        unreachable = "SPACE_ID" in os.environ and not self._ice_servers
        switched_off = os.environ.get("AIPROF_WEBRTC") == "off"
        self._available = not (switched_off or unreachable) and find_spec("fastrtc") is not None
        self._stream: asyncio.Task[MicrophoneStream] | None = None

    @property
    def browser_settings(self) -> dict[str, Any] | None:
        return {"iceServers": self._ice_servers} if self._available else None

    async def carry(
        self, offer: str, reply: Callable[[str | None], None], hear: Callable[[bytes], None]
    ) -> None:
        """Reply with an answer, or None to refuse, and pass audio on until cancelled."""
        if not self._available:
            reply(None)
            return
        self._stream = self._stream or asyncio.create_task(asyncio.to_thread(self._load))
        if not self._ice_servers:
            # The browser can call us, so there is no need to call addresses of its choosing.
            offer = re.sub(r"(?m)^a=(?:candidate:|end-of-candidates).*\n?", "", offer)
        try:
            stream = await asyncio.shield(self._stream)
            async with stream.connection(secrets.token_hex(8), offer, hear) as answer:
                reply(answer)
                if answer:
                    await asyncio.Event().wait()
        except Exception as error:  # aiortc has no one type for an offer that it cannot use.
            logger.warning("A microphone stays on the WebSocket, as WebRTC failed: %r", error)
            reply(None)

    def _load(self) -> "MicrophoneStream":
        from aiprof.app.transports.fastrtc_stream import MicrophoneStream

        return MicrophoneStream(self._ice_servers, MOST_CONNECTIONS)


def _configured_ice_servers() -> list[dict[str, Any]]:
    try:
        servers = TypeAdapter(list[_IceServer]).validate_json(
            os.environ.get("AIPROF_ICE_SERVERS") or "[]"
        )
    except ValidationError:
        example = [{"urls": "turn:HOST:443", "username": "NAME", "credential": "SECRET"}]
        raise InputError(f"AIPROF_ICE_SERVERS must look like {json.dumps(example)}.") from None
    return [server.model_dump(exclude_none=True) for server in servers]
