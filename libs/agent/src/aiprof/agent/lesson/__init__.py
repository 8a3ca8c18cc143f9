"""The lesson builder: `runner.run(LESSON_SKILL, LessonRequest(...), backend, output=deck)`."""

from aiprof.agent.lesson.request import LessonRequest
from aiprof.agent.lesson.tool import LESSON_SKILL, outline_path, require_deck_path, unfinished_path

__all__ = ["LESSON_SKILL", "LessonRequest", "outline_path", "require_deck_path", "unfinished_path"]
