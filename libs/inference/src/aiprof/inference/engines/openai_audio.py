"""Speech and transcription over the OpenAI audio routes."""

import wave
from collections.abc import Sequence

import numpy as np

from aiprof.inference.engines.connection import Connection
from aiprof.inference.roles import Audio, ModelInfo, SpeechBackend, TranscriptionBackend
from aiprof.inference.wav import from_wav, to_wav

_SILENCE = 0.003
# Whisper keeps about 220 tokens of its prompt.
_LONGEST_PROMPT = 600


class OpenAISpeech(SpeechBackend):
    def __init__(self, info: ModelInfo, connection: Connection, voice: str) -> None:
        self.info = info
        self._connection = connection
        self._voice = voice

    async def synthesize(self, text: str) -> Audio:
        if not text.strip():
            return Audio(np.zeros(0, np.float32), 16_000)
        body = {
            "model": self.info.model,
            "input": text,
            "voice": self._voice,
            "response_format": "wav",
        }
        url = self._connection.endpoint.route("audio/speech")
        content = await self._connection.fetch("POST", url, json=body)
        try:
            return from_wav(content)
        except (wave.Error, EOFError, ValueError) as error:
            raise self._connection.failure("did not send 16-bit WAV audio.", str(error)) from error

    async def close(self) -> None:
        await self._connection.close()


class OpenAITranscription(TranscriptionBackend):
    def __init__(self, info: ModelInfo, connection: Connection) -> None:
        self.info = info
        self._connection = connection

    async def transcribe(
        self, audio: Audio, *, language: str | None = None, vocabulary: Sequence[str] = ()
    ) -> str:
        # Whisper invents words for silence.
        if np.abs(audio.samples).max(initial=0) < _SILENCE:
            return ""
        fields = {
            "model": self.info.model,
            "language": language,
            "prompt": ", ".join(vocabulary)[:_LONGEST_PROMPT],
        }
        content = await self._connection.fetch(
            "POST",
            self._connection.endpoint.route("audio/transcriptions"),
            data={name: value for name, value in fields.items() if value},
            files={"file": ("speech.wav", to_wav(audio), "audio/wav")},
        )
        text = self._connection.parse(content).get("text")
        if not isinstance(text, str):
            raise self._connection.failure("sent no transcript.")
        return text.strip()

    async def close(self) -> None:
        await self._connection.close()
