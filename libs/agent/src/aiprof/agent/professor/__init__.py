"""The live professor: teaches a deck aloud, stops for a question, answers and resumes."""

from aiprof.agent.professor.answers import Answer
from aiprof.agent.professor.beat import Action, Line
from aiprof.agent.professor.classroom import Classroom
from aiprof.agent.professor.editing import ScriptEditor, SlideScript
from aiprof.agent.professor.professor import Professor
from aiprof.agent.professor.session import LectureSession

__all__ = [
    "Action",
    "Answer",
    "Classroom",
    "LectureSession",
    "Line",
    "Professor",
    "ScriptEditor",
    "SlideScript",
]
