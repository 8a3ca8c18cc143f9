"""Sentence embeddings from a checkpoint that is converted for CTranslate2."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from aiprof.core import Progress, ProgressCallback
from aiprof.inference.convert.encoder import SENTENCEPIECE_FILE, converted_encoder
from aiprof.inference.engines.worker import Worker, loading
from aiprof.inference.roles import EmbeddingBackend, ModelInfo

_BATCH_SIZE = 4
_MAX_TOKENS = 256
# Each takes batches of its own: threads that share a batch wait for each other on a busy machine.
_THREADS = min(os.cpu_count() or 1, 4)


class Int8Embedding(EmbeddingBackend):
    def __init__(self, info: ModelInfo, repo: str, progress: ProgressCallback) -> None:
        self.info = info
        folder = converted_encoder(repo, progress)
        progress(Progress(f"Loading {repo}"))
        with loading(repo):
            import ctranslate2

            self._tokenize = _tokenizer(folder)
            self._model = ctranslate2.Encoder(
                str(folder), compute_type="int8", inter_threads=_THREADS, intra_threads=1
            )
            self._width = self._pool([self._tokenize("a")]).shape[1]
        self._worker = Worker(repo)

    async def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return await self._worker.run(partial(self._embed, list(texts)))

    async def close(self) -> None:
        await self._worker.close()

    def _embed(self, texts: list[str], wanted: Callable[[], bool]) -> NDArray[np.float32]:
        # Text from a PDF may hold lone surrogates, which tokenizers reject.
        tokens = [self._tokenize(text.encode(errors="ignore").decode()) for text in texts]
        # Texts of like length need little padding.
        order = sorted(range(len(texts)), key=lambda i: len(tokens[i]))
        batches = [order[at : at + _BATCH_SIZE] for at in range(0, len(order), _BATCH_SIZE)]
        vectors = np.zeros((len(texts), self._width), np.float32)

        def fill(batch: list[int]) -> None:
            if wanted():
                vectors[batch] = self._pool([tokens[i] for i in batch])

        with ThreadPoolExecutor(_THREADS) as pool:
            list(pool.map(fill, batches))
        return vectors

    def _pool(self, batch: list[list[int]]) -> NDArray[np.float32]:
        """The mean of each text's token vectors, at unit length."""
        positions = [list(range(len(ids))) for ids in batch]
        output = self._model.forward_batch(batch, token_type_ids=positions)
        states = np.array(output.last_hidden_state)
        sums = np.array([row[: len(ids)].sum(0) for row, ids in zip(states, batch, strict=True)])
        lengths = np.linalg.norm(sums, axis=1, keepdims=True)
        return np.asarray(sums / np.maximum(lengths, 1e-12), np.float32)


def _tokenizer(folder: Path) -> Callable[[str], list[int]]:
    if (pieces := folder / SENTENCEPIECE_FILE).exists():
        from sentencepiece import SentencePieceProcessor

        model = SentencePieceProcessor(model_proto=pieces.read_bytes())
        return lambda text: _roberta_ids(model.encode(text)[: _MAX_TOKENS - 2])

    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return lambda text: tokenizer.encode(text).ids


def _roberta_ids(pieces: list[int]) -> list[int]:
    """XLM-RoBERTa puts its four special tokens first, where SentencePiece has three."""
    start, end, unknown = 0, 2, 3
    return [start, *(piece + 1 if piece else unknown for piece in pieces), end]
