import pytest

from aiprof.agent import AgentRunner, SkillRegistry, default_tools
from aiprof.agent.lesson import LESSON_SKILL, LessonRequest


@pytest.fixture
def runner(tmp_path):
    return AgentRunner(SkillRegistry(), default_tools(), tmp_path / "traces")


@pytest.fixture
def lesson(runner):
    async def lesson(chat, slides=5, topic="plants", grade="6", output=None, **options):
        request = LessonRequest(topic, grade, slides, **options)
        return (await runner.run(LESSON_SKILL, request, chat, output=output)).arguments

    return lesson
