"""Every call that we make to VoxCPM."""

import wave
from collections.abc import Callable, Generator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

# VoxCPM has no speakers of its own. It invents one from the words in brackets.
_FIRST_WORDS = (
    "(A warm, clear, middle-aged teacher, speaking at a calm and steady pace)"
    "Good morning, and welcome. Today we will take one idea at a time, and you may stop me "
    "whenever you have a question."
)
# For the same reason, a lecture's own brackets would be taken for a description of the voice.
_BRACKETS = str.maketrans("()（）", "    ")


class Voice:
    """Make it and use it on one thread: the model's CUDA graphs crash on any other."""

    def __init__(self, weights: str, clip: Path, keep_clip: Callable[[], object]) -> None:
        from voxcpm import VoxCPM

        self._model = VoxCPM.from_pretrained(weights, load_denoiser=False)
        self._clip = clip
        self.rate = int(self._model.tts_model.sample_rate)
        if not clip.exists():
            self._record(self._model.generate(text=_FIRST_WORDS))
            keep_clip()
        # Reading the clip is slow the first time, and a clip that is no sound should fail now.
        list(self.speak("Hello."))

    def speak(self, text: str) -> Generator[Samples, None, None]:
        words = " ".join(text.translate(_BRACKETS).split())
        if any(map(str.isalnum, words)):
            yield from self._model.generate_streaming(
                text=words, reference_wav_path=str(self._clip), retry_badcase=False
            )

    def _record(self, samples: Samples) -> None:
        draft = self._clip.with_suffix(".part")
        with wave.open(str(draft), "wb") as file:
            file.setparams((1, 2, self.rate, 0, "NONE", ""))
            file.writeframes(to_pcm(samples))
        draft.replace(self._clip)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
