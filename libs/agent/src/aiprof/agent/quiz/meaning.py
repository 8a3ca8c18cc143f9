"""How close two texts are in meaning."""

import numpy as np
from numpy.typing import NDArray

from aiprof.inference.roles import EmbeddingBackend


class Meaning:
    def __init__(self, encoder: EmbeddingBackend):
        self._encoder = encoder
        self._vectors: dict[str, NDArray[np.float32]] = {}

    async def closeness(self, text: str, others: list[str]) -> list[float]:
        """The cosine of `text` with each of `others`."""
        if not others:
            return []
        if new := [t for t in dict.fromkeys([text, *others]) if t not in self._vectors]:
            self._vectors.update(zip(new, await self._encoder.embed(new), strict=True))
        return [float(self._vectors[text] @ self._vectors[other]) for other in others]

    async def closest(self, text: str, others: list[str]) -> float:
        return max(await self.closeness(text, others), default=0.0)
