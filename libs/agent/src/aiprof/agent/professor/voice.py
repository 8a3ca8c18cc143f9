"""Turn lines into clips of audio. Narration is cached beside its deck; answers are not."""

import asyncio
import hashlib
from contextlib import suppress
from weakref import WeakValueDictionary

import numpy as np

from aiprof.core import InputError
from aiprof.core.files import write_atomically
from aiprof.decks import Deck
from aiprof.inference import Audio, Models
from aiprof.inference.wav import to_wav

READING_BYTES_PER_SECOND = 15


class Voice:
    def __init__(self, deck: Deck, models: Models) -> None:
        self._deck = deck
        self._models = models
        self._making: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def clip(self, text: str, *, keep: bool) -> bytes:
        """A WAV file of `text`. Raises ServiceError when the voice cannot speak it."""
        speech = await self._models.speech()
        if not keep:
            return to_wav(await speech.synthesize(text))
        key = hashlib.sha256(repr((speech.info, text)).encode()).hexdigest()[:24]
        path = self._deck.cache_folder("audio") / f"{key}.wav"
        async with self._making.setdefault(key, asyncio.Lock()):
            with suppress(OSError):
                return path.read_bytes()
            clip = to_wav(await speech.synthesize(text))
            with suppress(InputError):  # A full disk costs the cache, not the lecture.
                await asyncio.to_thread(write_atomically, path, clip)
            return clip


def silent_clip(text: str) -> bytes:
    """Silence for as long as `text` takes to read, so that captions keep the same clock."""
    rate = 8000
    seconds = 1 + len(text.encode()) / READING_BYTES_PER_SECOND
    return to_wav(Audio(np.zeros(int(seconds * rate), np.float32), rate))
