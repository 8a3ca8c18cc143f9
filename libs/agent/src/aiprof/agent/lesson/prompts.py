"""The lesson skill's sections, made into messages."""

import re

from aiprof.agent.lesson.request import LessonRequest
from aiprof.agent.skills import Skill
from aiprof.inference.roles import Message

_NAME = re.compile(r"\{(\w+)\}")


class Prompts:
    def __init__(self, skill: Skill, request: LessonRequest):
        self._skill = skill
        self._known = {"topic": request.topic, "audience": request.audience}
        # The same in every call, so that the server reads it once.
        self._prefix = Message("system", _fill(skill.section("Teacher"), self._known))

    def messages(self, section: str, **values: str) -> list[Message]:
        text = _fill(self._skill.section(section), self._known | values)
        return [self._prefix, Message("user", text)]

    def instructions(self, section: str) -> str:
        """The skill's own words in such a call, which a reply has no reason to repeat."""
        return f"{self._skill.section('Teacher')}\n{self._skill.section(section)}"

    def spare_parts(self) -> list[str]:
        """Titles that suit any topic."""
        return re.findall(r"^- (.+)", self._skill.section("Spare parts"), re.MULTILINE)


def _fill(text: str, values: dict[str, str]) -> str:
    return _NAME.sub(lambda name: values.get(name[1], name[0]), text)
