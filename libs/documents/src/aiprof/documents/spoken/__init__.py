"""Putting written text into the words that a voice should say."""

from aiprof.documents.spoken.speech import to_speech

__all__ = ["to_speech"]
