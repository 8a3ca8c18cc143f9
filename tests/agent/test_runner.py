import asyncio
import json
from pathlib import Path

import pytest
from pydantic import BaseModel

from aiprof.agent import (
    AgentRunner,
    RunFailedError,
    SkillRegistry,
    Tool,
    TraceRecorder,
    default_tools,
)
from aiprof.core import InputError, ServiceError
from aiprof.decks.hub.publishing import Publication
from aiprof.inference import ModelInfo, Models, ScriptedChat

SKILL = """---
name: flashcard
description: Writes one flashcard.
allowed-tools: save_card
metadata:
  task: revision
---
Write a flashcard as JSON with "front" and "back".
"""
CARD = {"front": "H2O", "back": "Water"}


class Card(BaseModel):
    front: str
    back: str


def save_card(card, output):
    output.write_text(f"{card.front}\t{card.back}")
    return output


@pytest.fixture
def runner(tmp_path):
    """A task that the product does not have, added with only a SKILL.md and a tool."""
    (tmp_path / "skills" / "flashcard").mkdir(parents=True)
    (tmp_path / "skills" / "flashcard" / "SKILL.md").write_text(SKILL)
    tools = default_tools()
    tools.register(Tool("save_card", "Save a flashcard.", Card, save_card))
    return AgentRunner(SkillRegistry(tmp_path / "skills"), tools, tmp_path / "traces")


async def test_a_new_task_runs_and_is_traced(runner, tmp_path):
    chat, output = ScriptedChat(["oops", CARD]), tmp_path / "card.tsv"
    done = await runner.run("flashcard", {"topic": "water"}, chat, output=output)
    assert output.read_text() == "H2O\tWater"
    assert [message.content for message in chat.requests[0].messages] == [
        'Write a flashcard as JSON with "front" and "back".',
        '{"topic": "water"}',
    ]
    trace = json.loads(done.trace.read_text())
    assert done.trace == tmp_path / "traces" / f"{trace['run_id']}.json"
    assert (trace["format_version"], trace["skill"], trace["model"]) == (1, "flashcard", "scripted")
    assert (trace["input"], trace["artifact"]) == ({"topic": "water"}, str(output))
    rejected, accepted, tool = trace["steps"]
    assert (rejected["type"], rejected["output"]) == ("llm", "oops")
    assert rejected["prompt_hash"] != accepted["prompt_hash"]
    assert tool == {"type": "tool", "name": "save_card", "result": str(output)}


async def test_a_new_task_works_in_mock_mode_and_is_labelled(runner, tmp_path):
    chat = await Models("mock").chat()
    done = await runner.run("flashcard", "water", chat, output=tmp_path / "card.tsv")
    assert json.loads(done.trace.read_text())["mock"] is True


async def test_a_skill_cannot_call_a_tool_that_it_does_not_list(runner):
    chat = ScriptedChat([])
    with pytest.raises(InputError, match="does not list 'create_pptx'"):
        await runner.run("flashcard", "water", chat, tool="create_pptx")
    assert chat.requests == []


async def test_a_failed_run_is_traced(runner):
    with pytest.raises(RunFailedError, match="server is down") as failure:
        await runner.run("flashcard", "water", ScriptedChat(["?", ServiceError("server is down")]))
    trace = json.loads(failure.value.trace.read_text())
    assert [step["type"] for step in trace["steps"]] == ["llm", "error"]
    assert trace["artifact"] is None


async def test_a_cancelled_run_is_traced(runner, tmp_path):
    run = asyncio.create_task(runner.run("flashcard", "water", ScriptedChat([CARD])))
    await asyncio.sleep(0)
    run.cancel()
    await asyncio.wait([run])
    (path,) = (tmp_path / "traces").iterdir()
    assert json.loads(path.read_text())["steps"] == [{"type": "cancelled"}]


def test_a_trace_names_presets_passed_over_and_holds_no_audio(tmp_path):
    model = ModelInfo("second", "llama.cpp", "org/model", "cpu", passed_over=("first: refused",))
    trace = TraceRecorder(tmp_path, skill="s", model=model, input=None)
    trace.event("heard", audio=b"RIFF")
    saved = json.loads(trace.save().read_text())
    assert saved["passed_over"] == ["first: refused"]
    assert saved["steps"] == [{"type": "heard", "audio": "<4 bytes>"}]


async def test_a_version_1_trace_opens_and_a_new_one_has_all_of_its_fields(runner, tmp_path):
    path = Path(__file__).with_name("trace_v1.json")
    old = json.loads(path.read_bytes())
    (published,) = Publication.of_trace(path).contents.values()
    assert json.loads(published) == old
    done = await runner.run("flashcard", "x", ScriptedChat(["?", CARD]), output=tmp_path / "c.tsv")
    new = json.loads(done.trace.read_bytes())
    for before, now in zip([old, *old["steps"]], [new, *new["steps"]], strict=True):
        assert all(isinstance(now[name], type(value)) for name, value in before.items())
