"""Voice in: turns a student's microphone into interruptions and questions."""

from aiprof.agent.professor.listening.detector import RATE, load_detector
from aiprof.agent.professor.listening.listener import Listener
from aiprof.agent.professor.listening.settings import TurnTaking

__all__ = ["RATE", "Listener", "TurnTaking", "load_detector"]
