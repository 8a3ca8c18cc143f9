"""The live professor: teaches a deck aloud, stops for a question, answers and resumes."""

from aiprof.agent.professor.answers import Answer
from aiprof.agent.professor.professor import Professor
from aiprof.agent.professor.session import LectureSession

__all__ = ["Answer", "LectureSession", "Professor"]
