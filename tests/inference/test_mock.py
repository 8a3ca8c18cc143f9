import json
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from aiprof.inference import Audio, ChatRequest, Message, get_backend
from aiprof.inference.schema import portable_schema


class Box(BaseModel):
    tool: Literal["box"]
    share: float = Field(gt=0, lt=1)


class Jump(BaseModel):
    tool: Literal["jump"]
    slide: int = Field(ge=7, le=8)


class Node(BaseModel):
    title: str = Field(max_length=14)
    children: list["Node"] = []


class Everything(BaseModel):
    description: str = Field(min_length=200, max_length=5000)
    bullets: list[str] = Field(min_length=30)
    actions: list[Annotated[Box | Jump, Field(discriminator="tool")]]
    tree: Node
    pair: tuple[int, str]
    counts: dict[str, int]
    below: int = Field(lt=0)
    fives: int = Field(multiple_of=5, ge=1)
    code: str = Field(pattern=r"^[A-D]\d{2}(-x|-y)+$")
    maybe: bool | None = None


async def reply(text, schema=None):
    chat = await get_backend("lesson", "mock")
    return (await chat.complete(ChatRequest([Message("user", text)], schema=schema))).text


async def test_text_says_that_it_is_mock():
    assert "mock" in await reply("")


async def test_any_schema_gets_a_valid_labelled_instance():
    text = await reply("Explain photosynthesis", Everything.model_json_schema())
    value = Everything.model_validate_json(text, strict=True)
    assert len(set(value.bullets)) == 30
    assert all("mock" in bullet.lower() for bullet in value.bullets)
    assert "photosynthesis" in text
    assert {action.tool for action in value.actions} == {"box", "jump"}


def test_a_portable_schema_has_no_references_and_requires_every_field():
    schema = portable_schema(Everything.model_json_schema())
    assert schema["required"] == list(Everything.model_fields)
    assert schema["properties"]["description"] == {"type": "string", "minLength": 200}
    for keyword in ("$ref", "$defs", "oneOf", "discriminator", "multipleOf"):
        assert keyword not in json.dumps(schema)


async def test_speech_is_audible_and_about_as_long_as_talking():
    audio = await (await get_backend("speech", "mock")).synthesize("Plants make food from light.")
    assert 1 < audio.seconds < 3
    assert 0.05 < np.abs(audio.samples).max() < 0.3
    ear = await get_backend("transcription", "mock")
    assert "Mock" in await ear.transcribe(audio)
    assert await ear.transcribe(Audio(np.zeros(0, np.float32), 16_000)) == ""


async def test_texts_that_share_words_are_close():
    encoder = await get_backend("embedding", "mock")
    rows = await encoder.embed(["What is NAIRU?", "NAIRU explained", "Money supply", ""])
    assert np.allclose(np.linalg.norm(rows, axis=1), 1)
    assert rows[0] @ rows[1] > rows[0] @ rows[2]
