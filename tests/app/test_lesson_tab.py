import json
from pathlib import Path

import gradio as gr
import pytest

from aiprof.app.services import Services
from aiprof.app.tabs import lesson
from aiprof.core import ServiceError
from aiprof.inference import Models
from tests.agent.lesson_script import FIRST, concept, lesson_chat


async def press(chat, topic="plants"):
    """Runs the button's handler, and returns what each component was last given."""
    services = Services()
    services.models = Models(backends={"lesson": chat})
    with gr.Blocks(analytics_enabled=False) as page:
        lesson.build(services)
    (handler,) = page.fns.values()
    shown = {}
    async for updates in handler.fn(topic, "6", 5):
        for component, value in updates.items():
            if isinstance(value, dict):
                value = [Path(path).name for path in value.get("value", []) if Path(path).exists()]
            shown[component.elem_id.removeprefix("lesson-")] = value
    return shown


async def test_a_lesson_is_previewed_as_text_and_offered_with_its_trace():
    chat = lesson_chat({FIRST: [concept("<b>Roots</b> & stems", "Leaves are green")]})
    shown = await press(chat, "<i>plants</i>")
    assert shown["preview"].count("<article") == 5
    assert "&lt;b&gt;Roots&lt;/b&gt; &amp; stems" in shown["preview"]
    assert "<i>" not in shown["preview"]
    assert shown["download"] == ["i-plants-i.pptx", "i-plants-i.json"]
    assert json.loads(shown["trace-json"])["steps"][-1]["name"] == "create_pptx"


async def test_a_failure_offers_the_finished_slides_and_the_trace():
    shown = await press(lesson_chat({'"takeaways"': [ServiceError("The server is down.")]}))
    assert "Cannot write slide 5" in shown["status"]
    assert "kept in plants.unfinished.json" in shown["status"]
    assert shown["download"] == ["plants.unfinished.pptx", "plants.unfinished.json"]
    assert json.loads(shown["trace-json"])["steps"][-1]["type"] == "error"


@pytest.mark.parametrize("topic", ["", None])
async def test_an_empty_topic_is_named_and_leaves_the_last_lesson_on_screen(topic):
    shown = await press(lesson_chat(), topic)
    assert list(shown) == ["status"]
    assert "topic is empty" in shown["status"]
