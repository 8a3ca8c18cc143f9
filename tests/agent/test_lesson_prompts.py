"""Lessons in other languages get no samples, so their prompts must explain the reply."""

import re

import pytest

from aiprof.agent import SkillRegistry
from aiprof.agent.lesson import LESSON_SKILL
from aiprof.agent.lesson.forms import Form
from aiprof.agent.lesson.replies import field_names, teaching_reply
from tests.agent.lesson_script import concept, lesson_chat, prompt_of


def fields_in(schema):
    return {name for s in [schema, *schema.get("$defs", {}).values()] for name in s["properties"]}


@pytest.mark.parametrize("topic", ["el ciclo del agua", "the space race", "acids and bases"])
async def test_a_prompt_without_samples_names_the_fields_of_its_reply_and_no_others(lesson, topic):
    chat = lesson_chat()
    await lesson(chat, 10, topic, language="es")
    for request in chat.requests:
        assert set(re.findall(r'"(\w+)":', prompt_of(request))) == fields_in(request.schema)


@pytest.mark.parametrize("form", [form for form in Form if form.teaches])
def test_the_skill_explains_every_field_of_a_slide(form):
    lines = SkillRegistry().get(LESSON_SKILL).section("Fields")
    assert all(f'"{name}": ' in lines for name in field_names(teaching_reply(form)))


async def test_english_prompts_have_samples_instead(lesson):
    chat = lesson_chat()
    await lesson(chat, 10)
    assert not any('"say": ' in prompt_of(request) for request in chat.requests)


async def test_a_fields_explanation_is_never_shown(lesson):
    facts = ["La raíz toma agua.", "La hoja capta luz."]
    copied = concept(*facts, answer="One sentence that answers the question.")
    slide = (await lesson(lesson_chat({'"facts"': [copied]}), language="es")).slides[1]
    assert (slide.lead, slide.bullets) == ("", facts)
