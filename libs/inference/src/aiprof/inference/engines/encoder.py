"""Sentence embeddings from an ONNX encoder."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from aiprof.core import Progress, ProgressCallback
from aiprof.inference import hub
from aiprof.inference.engines.onnx_runtime import open_session
from aiprof.inference.engines.worker import Worker, loading
from aiprof.inference.roles import EmbeddingBackend, ModelInfo

_BATCH_SIZE = 8
_MAX_TOKENS = 256


class OnnxEmbedding(EmbeddingBackend):
    def __init__(
        self, info: ModelInfo, repo: str, model_file: str, progress: ProgressCallback
    ) -> None:
        self.info = info
        tokenizer = hub.fetch_file(repo, "tokenizer.json", progress)
        model = hub.fetch_file(repo, model_file, progress)
        progress(Progress(f"Loading {repo}"))
        with loading(repo):
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
            self._tokenizer.no_padding()
            self._tokenizer.enable_truncation(_MAX_TOKENS)
            self._session = open_session(model)
            self._width = self._pool([self._tokenizer.encode("a")]).shape[1]
        self._worker = Worker(repo)

    async def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return await self._worker.run(partial(self._embed, list(texts)))

    async def close(self) -> None:
        await self._worker.close()

    def _embed(self, texts: list[str], wanted: Callable[[], bool]) -> NDArray[np.float32]:
        # Text from a PDF may hold lone surrogates, which the tokenizer rejects.
        encodings = [self._tokenizer.encode(t.encode(errors="ignore").decode()) for t in texts]
        # Texts of like length need little padding.
        order = sorted(range(len(texts)), key=lambda i: len(encodings[i]))
        vectors = np.zeros((len(texts), self._width), np.float32)
        for start in range(0, len(order), _BATCH_SIZE):
            if not wanted():
                break
            batch = order[start : start + _BATCH_SIZE]
            vectors[batch] = self._pool([encodings[i] for i in batch])
        return vectors

    def _pool(self, encodings: list[Encoding]) -> NDArray[np.float32]:
        """The mean of each text's token vectors, at unit length."""
        ids = np.zeros((len(encodings), max(map(len, encodings))), np.int64)
        mask = np.zeros_like(ids)
        for row, encoding in enumerate(encodings):
            ids[row, : len(encoding)] = encoding.ids
            mask[row, : len(encoding)] = 1
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        feed = {entry.name: inputs[entry.name] for entry in self._session.get_inputs()}
        sums = np.einsum("btd,bt->bd", self._session.run(None, feed)[0], mask)
        lengths = np.linalg.norm(sums, axis=1, keepdims=True)
        return np.asarray(sums / np.maximum(lengths, 1e-12), np.float32)
