import json

import pytest
from pydantic import BaseModel

from aiprof.agent import TraceRecorder
from aiprof.agent.structured import generate
from aiprof.core import ServiceError
from aiprof.inference import ChatReply, Message, ScriptedChat


class Answer(BaseModel):
    text: str


@pytest.fixture
def trace(tmp_path):
    return TraceRecorder(tmp_path, skill="test", model="scripted", input=None)


async def ask(chat, trace, **checks):
    messages = [Message("system", "Answer."), Message("user", "Well?")]
    return (await generate(chat, messages, Answer, trace=trace, max_tokens=50, **checks)).text


@pytest.mark.parametrize(
    "reply",
    [
        '{"text": "a } b"}',
        '```json\n{"text": "a } b"}\n```',
        'Here is "it" for {topic}: {"text": "a } b"} Enjoy! {"',
        '{"other": 1} or rather {"text": "a } b"}',
        '{"text": "a } b",}',
        '<think>Perhaps {"text": "secret"}</think>{"text": "a } b"}',
    ],
)
async def test_json_is_found_in_one_call(reply, trace):
    chat = ScriptedChat([reply])
    assert await ask(chat, trace) == "a } b"
    assert chat.requests[0].schema == Answer.model_json_schema()
    assert "secret" not in trace.save().read_text()


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1}{2}",
        r"3 \times 4",
        r"a \neq b",
        r"a \ne 0",
        r"\sqrt{2}",
        r"\beta \theta \rho \nabla",
        r"\left(\underline{x}\right) \text{ cm}",
    ],
)
async def test_latex_survives_with_or_without_escaping(latex, trace):
    chat = ScriptedChat(['{"text": "' + latex + '"}', json.dumps({"text": latex})])
    assert [await ask(chat, trace), await ask(chat, trace)] == [latex, latex]


@pytest.mark.parametrize("text", ["one\nnext\ttoday", "this\ne.g. that", 'é "quoted" 😀'])
async def test_real_escapes_keep_their_meaning(text, trace):
    assert await ask(ScriptedChat([{"text": text}]), trace) == text


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"text": "half a sent', "cut off"),
        ('{"text": "whole"', "cut off"),
        ('{"parts": [{"text": "inner"}, ', "cut off"),
        (ChatReply('{"text": "whole"}', truncated=True), "cut off"),
        ("", "empty"),
        ("<think>Let me see", "empty"),
        ("I cannot.", "no JSON"),
        ('{"txt": "a"}', "text: Field required"),
    ],
)
async def test_one_repair_then_an_error(bad, cause, trace):
    chat = ScriptedChat([bad, {"text": "good"}, bad, bad])
    assert await ask(chat, trace) == "good"
    assert cause in chat.requests[1].messages[-1].content
    assert chat.requests[1].messages[0] == chat.requests[0].messages[0]
    with pytest.raises(ServiceError, match=cause):
        await ask(chat, trace)
    assert [step["attempt"] for step in trace.steps] == [1, 2, 1, 2]


async def test_a_failed_check_is_an_error(trace):
    with pytest.raises(ServiceError, match="too dull"):
        await ask(ScriptedChat([{"text": "a"}] * 2), trace, check=lambda _: "too dull")


@pytest.mark.parametrize(("second", "kept"), [({"text": "b"}, "b"), ("broken", "a")])
async def test_a_blemish_earns_a_rewrite_but_no_failure(second, kept, trace):
    chat = ScriptedChat([{"text": "a"}, second])
    assert await ask(chat, trace, blemish=lambda _: "too dull") == kept
    assert len(chat.requests) == 2
