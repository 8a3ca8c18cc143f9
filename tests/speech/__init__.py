"""Recordings for the microphone tests, spoken by Piper's voices at 16 kHz.

The student is `en_US-ljspeech-medium`, and the professor in `narration` is `en_US-john-medium`.
"""

from pathlib import Path

import numpy as np

from aiprof.inference import from_wav

RATE = 16_000
WORDS = {
    "question": "Wait, how do we measure eruptions?",
    "opening": "What is the",
    "ending": "stride?",
    "okay": "Okay.",
    "narration": "Magma is molten rock that lies below the ground. "
    "It rises because it is less dense than the rock around it.",
}


def recording(name):
    return from_wav((Path(__file__).parent / f"{name}.wav").read_bytes()).samples


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def pcm(samples):
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
