import asyncio
import json

import pytest
from fastapi import FastAPI, WebSocketDisconnect
from fastapi.testclient import TestClient

from aiprof.app import slide_pictures
from aiprof.app.services import Services
from aiprof.app.transports import websocket
from aiprof.inference import from_wav
from tests.lectures import write_lecture


@pytest.fixture
def course(tmp_path):
    services = Services("mock")
    deck = asyncio.run(services.decks.prepare(write_lecture(tmp_path / "volcanoes.pdf")))
    app = FastAPI()
    app.include_router(websocket.routes(services))
    app.include_router(slide_pictures.routes(services))
    with TestClient(app) as client:
        yield client, f"/courses/{services.courses.create(deck.id).share_token}", deck


def next_clip(socket):
    while not (frame := socket.receive().get("bytes")):
        pass
    end = 4 + int.from_bytes(frame[:4])
    return json.loads(frame[4:end]), from_wav(frame[end:])


def test_a_lecture_starts_at_the_position_in_its_address(course):
    client, base, _ = course
    with client.websocket_connect(f"{base}/lecture?slide=3&line=1") as socket:
        deck = socket.receive_json()
        assert (deck["title"], deck["mock"]) == ("How volcanoes work", True)
        socket.send_json({"type": "play"})
        clip, audio = next_clip(socket)
    assert (clip["slide"], clip["line"]) == (3, 1)
    assert abs(audio.samples).max() > 0.01


def test_a_deck_is_reached_only_through_its_course(course):
    client, base, deck = course
    assert client.get(f"{base}/slides/2").content.startswith(b"\x89PNG")
    assert client.get(f"{base}/slides/2?small=1").headers["content-type"] == "image/jpeg"
    assert client.get(f"{base}/slides/0").status_code == 404
    assert client.get(f"/courses/{deck.id}/slides/1").status_code == 404
    with client.websocket_connect(f"/courses/{deck.id}/lecture") as socket:
        assert "no lecture" in socket.receive_json()["text"]


def test_another_site_cannot_open_the_socket(course):
    client, base, _ = course
    foreign = {"origin": "https://elsewhere.example"}
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(f"{base}/lecture", headers=foreign),
    ):
        pass


@pytest.mark.parametrize("text", ["{", "[]", '{"type": "dance"}', '{"type": "seek", "slide": "x"}'])
def test_a_malformed_message_ends_only_its_own_lecture(course, text):
    client, base, _ = course
    with client.websocket_connect(f"{base}/lecture") as other:
        with client.websocket_connect(f"{base}/lecture") as socket:
            socket.send_text(text)
            while (message := socket.receive_json())["type"] != "refused":
                pass
        assert "did not understand" in message["text"]
        other.send_json({"type": "play"})
        assert next_clip(other)[0]["slide"] == 1
