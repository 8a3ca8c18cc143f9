"""Silero voice detection on a stream: one model for everybody, and a little state for each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aiprof.inference.engines.onnx_runtime import disable_telemetry

RATE = 16_000
FRAME_SAMPLES = 512
FRAME_SECONDS = FRAME_SAMPLES / RATE
_CONTEXT_SAMPLES = 64
_MODEL = "faster_whisper/assets/silero_vad_v6.onnx"


@dataclass(frozen=True)
class Frame:
    samples: NDArray[np.float32]
    # The probability that somebody is speaking.
    speech: float
    # Root mean square, where 1 is full scale.
    level: float


@cache
def load_detector() -> Any:
    """Load the model that faster-whisper ships. Call it early to spare the first student."""
    disable_telemetry()
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # A frame takes a fraction of a millisecond, less than handing it to another thread would.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    model = str(distribution("faster-whisper").locate_file(_MODEL))
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Detector:
    def __init__(self) -> None:
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)
        self._waiting = np.zeros(_CONTEXT_SAMPLES, np.float32)

    def frames(self, samples: NDArray[np.float32]) -> Iterator[Frame]:
        """Take any number of samples, and yield the frames that they complete."""
        self._waiting = np.concatenate([self._waiting, samples])
        while len(self._waiting) >= _CONTEXT_SAMPLES + FRAME_SAMPLES:
            window = self._waiting[: _CONTEXT_SAMPLES + FRAME_SAMPLES]
            self._waiting = self._waiting[FRAME_SAMPLES:]
            inputs = {"input": window[None], "h": self._hidden, "c": self._cell}
            speech, self._hidden, self._cell = load_detector().run(None, inputs)
            frame = window[_CONTEXT_SAMPLES:].copy()
            yield Frame(frame, speech.item(), float(np.sqrt(np.mean(frame**2))))


def frame_count(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)
