"""A lecture's WebSocket: events and narration out; commands, reports and the microphone in."""

import asyncio
import json
from contextlib import closing, suppress
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect, status
from pydantic import ValidationError

from aiprof.agent.professor import LectureSession
from aiprof.agent.professor.listening import Listener
from aiprof.app.services import Services
from aiprof.app.transports.allowance import Allowance
from aiprof.app.transports.messages import (
    INCOMING,
    Ask,
    HandsFree,
    Incoming,
    Offer,
    Playback,
    Seek,
    Simple,
)
from aiprof.app.transports.microphone import Microphone
from aiprof.app.transports.webrtc import WebRtc
from aiprof.core import AiProfError
from aiprof.decks import Deck

LARGEST_MESSAGE = 64 * 1024
# A browser this far behind has stopped reading, and would only fill the server's memory.
MOST_UNSENT = 1000
NOT_UNDERSTOOD = "The server did not understand this page. Reload it."
TOO_MUCH = "This page sent the server more than a lecture needs. Reload it."


class _Outbox:
    """Lets the session send without waiting for the network."""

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


def routes(services: Services) -> APIRouter:
    router = APIRouter()
    webrtc = WebRtc()

    @router.websocket("/courses/{token}/lecture")
    async def lecture(
        socket: WebSocket, token: str, slide: int = 1, line: Annotated[int, Query(ge=0)] = 0
    ) -> None:
        if not _is_same_origin(socket):
            await socket.close(status.WS_1008_POLICY_VIOLATION)
            return
        await socket.accept()
        try:
            deck = await services.decks.open(services.courses.find(token).deck_id)
            professor = services.professor(deck)
        except AiProfError as error:
            await _refuse(socket, str(error))
            return
        services.decks.describe_later(deck)
        outbox = _Outbox()
        outbox.put(_describe(deck, mock=services.models.mock) | {"webrtc": webrtc.browser_settings})
        delivery = asyncio.create_task(outbox.deliver(socket))
        try:
            with (
                closing(LectureSession(professor, outbox.put, slide=slide, line=line)) as session,
                closing(Microphone(Listener(session, services.models), webrtc, outbox.put)) as mic,
            ):
                await _receive(socket, session, mic, outbox)
        finally:
            delivery.cancel()

    return router


async def _receive(
    socket: WebSocket, session: LectureSession, microphone: Microphone, outbox: _Outbox
) -> None:
    # A microphone sends 31 frames a second, and a held arrow key about as many commands.
    frames = Allowance(150, burst=1500)
    commands = Allowance(40, burst=200)
    # Each question takes the model from everybody else for a moment.
    questions = Allowance(0.5, burst=15)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        pcm = frame.get("bytes")
        if outbox.overflowing or not frames.spend() or (pcm is None and not commands.spend()):
            await _refuse(socket, TOO_MUCH)
            return
        if pcm is not None and len(pcm) % 2 == 0:
            microphone.from_socket(pcm)
        else:
            try:
                message = INCOMING.validate_json(frame.get("text") or "")
            except ValidationError:
                await _refuse(socket, NOT_UNDERSTOOD)
                return
            if isinstance(message, Ask) and not questions.spend():
                session.notify("That is a lot of questions at once. Wait a moment and ask again.")
            else:
                _dispatch(message, session, microphone)
            if message.seq is not None:
                outbox.put({"type": "ack", "seq": message.seq})
        # Frames that are already waiting arrive without a pause in which others could be served.
        await asyncio.sleep(0)


def _dispatch(message: Incoming, session: LectureSession, microphone: Microphone) -> None:
    if message.type in ("play", "pause", "seek", "ask"):
        microphone.listener.abandon()
    match message:
        case Simple(type="press"):
            microphone.listener.press()
        case Simple(type="release"):
            microphone.listener.release()
        case Simple(type="silenced"):
            microphone.listener.silenced()
        case HandsFree():
            microphone.set_hands_free(message.over)
        case Offer():
            microphone.offer(message.sdp)
        case Simple(type="play"):
            session.play()
        case Simple(type="pause"):
            session.pause()
        case Seek():
            microphone.listener.has_clip = False
            session.seek(message.slide)
        case Ask():
            session.ask(message.text)
        case Playback(type="started"):
            microphone.listener.has_clip = True
            session.clip_started(message.utterance, message.number)
        case Playback(type="heard"):
            microphone.listener.has_clip = False
            session.clip_heard(message.utterance, message.number)


def _describe(deck: Deck, *, mock: bool) -> dict[str, Any]:
    slides = [
        entry.model_dump(include={"title", "label", "pages"}) for entry in deck.manifest.index
    ]
    return {"type": "deck", "title": deck.manifest.title, "slides": slides, "mock": mock}


def _is_same_origin(socket: WebSocket) -> bool:
    """Browsers let any site open a WebSocket, but always say which site it was."""
    origin = socket.headers.get("origin")
    hosts = {socket.headers.get("host"), socket.headers.get("x-forwarded-host")}
    with suppress(ValueError):
        return origin is None or urlsplit(origin).netloc in hosts
    return False


async def _refuse(socket: WebSocket, reason: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_json({"type": "refused", "text": reason})
        await socket.close(status.WS_1008_POLICY_VIOLATION)
