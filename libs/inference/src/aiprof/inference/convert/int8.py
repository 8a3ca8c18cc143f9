"""Weights in CTranslate2's int8 form."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def quantize_into(spec: Any, weight: NDArray[np.float32]) -> None:
    """Scale each row to fill int8, as CTranslate2 expects."""
    rows = weight.reshape(len(weight), -1)
    peaks = np.abs(rows).max(axis=1)
    spec.weight_scale = (127 / np.where(peaks > 1e-30, peaks, 127)).astype(np.float32)
    rows *= spec.weight_scale[:, None]
    spec.weight = np.rint(rows, out=rows).astype(np.int8).reshape(weight.shape)
