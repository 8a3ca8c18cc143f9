"""Turn lines into clips of audio. What every student hears is cached; answers are not."""

import asyncio
import hashlib
import io
import wave
from contextlib import suppress
from weakref import WeakValueDictionary

import numpy as np

from aiprof.agent.professor.beat import CHARACTERS_PER_SECOND
from aiprof.agent.professor.words import is_chinese, size
from aiprof.core import InputError, ServiceError
from aiprof.core.files import write_atomically
from aiprof.decks import Deck
from aiprof.documents import to_speech
from aiprof.inference import Audio, Models, SpeechBackend, to_wav


class Voice:
    def __init__(self, deck: Deck, models: Models) -> None:
        self._deck = deck
        self._models = models
        self._making: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def clip(self, text: str, *, keep: bool) -> bytes:
        """A WAV file of `text`. Raises ServiceError when the voice cannot speak it."""
        speech = await self._models.speech()
        words = to_speech(text, self._language_of(text, speech))
        if not keep:
            return await _synthesize(speech, words, text)
        key = hashlib.sha256(repr((speech.info.model, words)).encode()).hexdigest()[:24]
        path = self._deck.cache_folder("audio") / f"{key}.wav"
        async with self._making.setdefault(key, asyncio.Lock()):
            with suppress(OSError, EOFError, wave.Error):
                if seconds_of(cached := path.read_bytes()):
                    return cached
            clip = await _synthesize(speech, words, text)
            with suppress(InputError):  # A full disk costs the cache, not the lecture.
                await asyncio.to_thread(write_atomically, path, clip)
            return clip

    def _language_of(self, text: str, speech: SpeechBackend) -> str:
        language = self._deck.manifest.language
        if language in ("und", "en"):
            language = "zh" if is_chinese(text) else "en"
        if speech.languages is not None and language not in speech.languages:
            raise ServiceError(f"The voice does not speak this lecture's language ({language}).")
        return language


async def _synthesize(speech: SpeechBackend, words: str, text: str) -> bytes:
    audio = await speech.synthesize(words) if words.strip() else None
    return to_wav(audio) if audio and audio.seconds else silent_clip(text)


def silent_clip(text: str) -> bytes:
    """Silence for as long as `text` takes to read, so that captions keep the same clock."""
    rate = 8000
    seconds = 1 + size(text) / CHARACTERS_PER_SECOND
    return to_wav(Audio(np.zeros(int(seconds * rate), np.float32), rate))


def seconds_of(clip: bytes) -> float:
    with wave.open(io.BytesIO(clip)) as file:
        return float(file.getnframes() / file.getframerate())
