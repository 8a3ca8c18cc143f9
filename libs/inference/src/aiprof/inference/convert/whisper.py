"""Whisper safetensors to CTranslate2 int8, for faster-whisper."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aiprof.core import Progress, ProgressCallback
from aiprof.inference.convert.cache import Conversion
from aiprof.inference.convert.checkpoint import Checkpoint, UnsupportedError
from aiprof.inference.convert.int8 import quantize_into

_VERSION = 1
_REMEDY = "Use a CTranslate2 repository of this model, which has a model.bin."


def converted_whisper(repo: str, progress: ProgressCallback) -> Path:
    """A folder that faster-whisper loads, downloaded and converted on first use."""
    return Conversion(repo, "int8", _VERSION, _REMEDY).ensure("model.bin", _write, progress).parent


def is_converted(repo: str) -> bool:
    return (Conversion(repo, "int8", _VERSION, _REMEDY).folder / "model.bin").is_file()


def _write(checkpoint: Checkpoint, folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec

    config = checkpoint.settings("config.json")
    if config.get("model_type") != "whisper":
        raise UnsupportedError(f"its architecture is {config.get('model_type')}, not Whisper")
    if config.get("activation_function", "gelu") != "gelu" or config.get("scale_embedding"):
        raise UnsupportedError("its layers differ from Whisper's")
    for name in ("tokenizer.json", "preprocessor_config.json"):
        (folder / name).write_text(checkpoint.text(name), encoding="utf-8")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    spec.register_vocabulary(_vocabulary(checkpoint, config["vocab_size"]))
    generation = config | checkpoint.settings("generation_config.json", optional=True)
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads") or []
    _Filler(checkpoint).fill(spec)
    spec.validate()
    spec.optimize()
    spec.save(str(folder))


def _vocabulary(checkpoint: Checkpoint, size: int) -> list[str]:
    tokenizer = checkpoint.settings("tokenizer.json")
    known = {i: text for text, i in tokenizer["model"]["vocab"].items()}
    known |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    # Older tokenizers leave out the timestamps, which follow at steps of 20 ms.
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(size - len(known))]
    return [known[i] for i in range(len(known))] + timestamps


class _Filler:
    """Moves weights into a specification, quantising each at once to keep memory low."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        tensors = checkpoint.tensors()
        self._unread = {name.removeprefix("model."): tensor for name, tensor in tensors.items()}
        self._total = len(tensors)

    def fill(self, spec: Any) -> None:
        for name in ("conv1", "conv2"):
            self._linear(getattr(spec.encoder, name), f"encoder.{name}")
        embeddings, projection = spec.decoder.embeddings, spec.decoder.projection
        quantize_into(embeddings, self._take("decoder.embed_tokens.weight"))
        if "proj_out.weight" in self._unread:
            quantize_into(projection, self._take("proj_out.weight"))
        else:
            projection.weight, projection.weight_scale = embeddings.weight, embeddings.weight_scale
        for name in ("encoder", "decoder"):
            stack = getattr(spec, name)
            stack.position_encodings.encodings = self._take(f"{name}.embed_positions.weight")
            self._norm(stack.layer_norm, f"{name}.layer_norm")
            for i, layer in enumerate(stack.layer):
                self._layer(layer, f"{name}.layers.{i}")
        if self._unread:
            raise UnsupportedError(f"its tensor {min(self._unread)} has no place in Whisper")

    def _layer(self, spec: Any, name: str) -> None:
        self._attention(spec.self_attention, f"{name}.self_attn", [("q", "k", "v"), ("out",)])
        if name.startswith("decoder"):
            self._attention(spec.attention, f"{name}.encoder_attn", [("q",), ("k", "v"), ("out",)])
        self._norm(spec.ffn.layer_norm, f"{name}.final_layer_norm")
        self._linear(spec.ffn.linear_0, f"{name}.fc1")
        self._linear(spec.ffn.linear_1, f"{name}.fc2")
        message = f"Converting {self._checkpoint.snapshot.repo} to int8, once only"
        self._checkpoint.progress(Progress(message, 1 - len(self._unread) / self._total))

    def _attention(self, spec: Any, name: str, fused: list[tuple[str, ...]]) -> None:
        self._norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(spec.linear, fused, strict=True):
            self._linear(linear, *(f"{name}.{part}_proj" for part in parts))

    def _linear(self, spec: Any, *names: str) -> None:
        weights = [self._take(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32)
            if name.endswith("k_proj")
            else self._take(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        quantize_into(spec, np.concatenate(weights))
        spec.bias = np.concatenate(biases)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._take(f"{name}.weight"), self._take(f"{name}.bias")

    def _take(self, name: str) -> NDArray[np.float32]:
        return self._unread.pop(name).read()
