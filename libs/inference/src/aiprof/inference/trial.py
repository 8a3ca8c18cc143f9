"""One small real request for each kind of model, to prove that a service works."""

import json
import struct
import zlib

import numpy as np

from aiprof.core import ServiceError
from aiprof.inference.roles import (
    Audio,
    Backend,
    ChatBackend,
    ChatReply,
    ChatRequest,
    Message,
    SpeechBackend,
    TranscriptionBackend,
    VisionBackend,
)

_QUESTION = 'Which colour is {}? Reply with JSON: {{"colour": ...}}'
_COLOUR = {"type": "object", "properties": {"colour": {"enum": ["red", "green", "blue"]}}}


async def try_out(backend: Backend) -> None:
    """Raises ServiceError unless the reply is of the kind that the app needs."""
    match backend:
        case ChatBackend():
            messages = [Message("user", _QUESTION.format("grass"))]
            reply = await backend.complete(ChatRequest(messages, 64, _COLOUR, temperature=0))
            _require_json(backend, reply)
        case VisionBackend():
            question = _QUESTION.format("this picture")
            _require_json(backend, await backend.look(_red_slide(), question, schema=_COLOUR))
        case SpeechBackend():
            audio = await backend.synthesize("Welcome to the lecture.")
            if np.abs(audio.samples).max(initial=0) < 0.01:
                raise ServiceError(f"{backend.info.model} made no sound.")
        case TranscriptionBackend():
            tone = np.sin(np.arange(16_000) / 4) / 4
            await backend.transcribe(Audio(tone.astype(np.float32), 16_000))


def _require_json(backend: Backend, reply: ChatReply) -> None:
    try:
        json.loads(reply.text)["colour"]
    except (ValueError, LookupError, TypeError):
        raise ServiceError(
            f"{backend.info.model} did not keep to a JSON schema. It said {reply.text[:80]!r}."
        ) from None


def _red_slide(width: int = 640, height: int = 360) -> bytes:
    def chunk(content: bytes) -> bytes:
        return struct.pack(">I", len(content) - 4) + content + zlib.crc32(content).to_bytes(4)

    header = struct.pack(">4sIIBBBBB", b"IHDR", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\xff\0\0" * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + pixels) + chunk(b"IEND")
