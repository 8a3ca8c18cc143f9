"""What a browser may send over a lecture's WebSocket."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter


class _Message(BaseModel):
    # Echoed in an `ack`, so that the browser can tell which replies are older than its command.
    seq: int | None = None


class Simple(_Message):
    type: Literal["play", "pause"]


class Seek(_Message):
    type: Literal["seek"]
    slide: int


class Ask(_Message):
    type: Literal["ask"]
    text: str


class Playback(_Message):
    type: Literal["started", "heard"]
    utterance: int
    number: int


Incoming = Annotated[Simple | Seek | Ask | Playback, Field(discriminator="type")]
INCOMING: TypeAdapter[Incoming] = TypeAdapter(Incoming)
