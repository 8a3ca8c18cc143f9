"""Audio as a 16-bit WAV file."""

import io
import wave

import numpy as np

from aiprof.inference.roles import Audio


def to_wav(audio: Audio) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(audio.rate)
        file.writeframes((np.clip(audio.samples, -1, 1) * 32767).astype("<i2").tobytes())
    return buffer.getvalue()


def from_pcm(pcm: bytes, rate: int) -> Audio:
    """Read raw little-endian 16-bit mono samples."""
    return Audio(np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768), rate)


def from_wav(data: bytes) -> Audio:
    with wave.open(io.BytesIO(data)) as file:
        if file.getsampwidth() != 2:
            raise wave.Error("only 16-bit WAV is supported")
        audio = from_pcm(file.readframes(file.getnframes()), file.getframerate())
        channels = audio.samples.reshape(-1, file.getnchannels())
    return Audio(channels.mean(axis=1, dtype=np.float32), audio.rate)
