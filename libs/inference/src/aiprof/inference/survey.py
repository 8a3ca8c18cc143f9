"""Finds out whether a preset could be used, without downloading or loading it."""

from dataclasses import replace
from importlib.util import find_spec

from aiprof.core import ServiceError
from aiprof.inference.engines.llama_process import find_device
from aiprof.inference.errors import ModelUnavailableError
from aiprof.inference.hub import availability
from aiprof.inference.loader import local_info
from aiprof.inference.presets import (
    EncoderPreset,
    FilePreset,
    LlamaPreset,
    LocalPreset,
    MockPreset,
    Preset,
    Role,
    ServerPreset,
    TransformersPreset,
    WhisperPreset,
)
from aiprof.inference.status import RoleStatus


def survey(role: Role, name: str, preset: Preset) -> RoleStatus:
    """Raises what loading the preset would raise, as far as that can be known."""
    if isinstance(preset, MockPreset):
        from aiprof.inference.engines.mock import mock_backend

        return RoleStatus(role, info=mock_backend(role).info)
    if isinstance(preset, ServerPreset):
        from aiprof.inference.engines.server import locate

        return RoleStatus(role, info=locate(role, name, preset, probe=True)[0])
    detail = _work_to_do(preset)
    return RoleStatus(
        role, info=replace(local_info(name, preset), device=_device(preset)), detail=detail
    )


def _device(preset: LocalPreset) -> str:
    if isinstance(preset, TransformersPreset):
        return preset.device or "auto"
    return find_device() if isinstance(preset, LlamaPreset) else "cpu"


def _work_to_do(preset: LocalPreset) -> str:
    match preset:
        case LlamaPreset(repo=str(repo)):
            return _download(repo, *filter(None, (preset.file, preset.mmproj)))
        case LlamaPreset():
            from aiprof.inference.convert import llama

            checkpoint = str(preset.checkpoint)
            done = llama.is_converted(checkpoint, preset.quantization)
            return "" if done else _conversion(checkpoint)
        case WhisperPreset():
            from aiprof.inference.convert import whisper

            if whisper.is_converted(preset.repo):
                return ""
            try:
                return _download(preset.repo, "model.bin")
            except ModelUnavailableError:
                return _conversion(preset.repo)
        case EncoderPreset():
            from aiprof.inference.convert import encoder

            return "" if encoder.is_converted(preset.repo) else _conversion(preset.repo)
        case TransformersPreset():
            if not (find_spec("torch") and find_spec("transformers")):
                raise ModelUnavailableError(
                    "It needs the transformers extra: pip install '.[transformers]', "
                    "or uv sync --extra transformers in a checkout."
                )
            return _checkpoint_download(preset.checkpoint)
        case FilePreset():
            return _download(preset.repo, preset.file)


def _conversion(repo: str) -> str:
    if _checkpoint_download(repo):
        return "Will be downloaded and converted on first use."
    return "Will be converted on first use."


def _checkpoint_download(repo: str) -> str:
    index = "model.safetensors.index.json"
    try:
        return _download(repo, "model.safetensors")
    except ServiceError:
        if availability(repo, index) not in ("cached", "available"):
            raise
        return _download(repo, index)


def _download(repo: str, *filenames: str) -> str:
    states = {availability(repo, filename) for filename in filenames}
    if "refused" in states:
        raise ModelUnavailableError(
            f"{repo} is refused or incomplete. Check its name, and set HF_TOKEN if it is gated."
        )
    if "unreachable" in states:
        raise ServiceError(f"{repo} has not been downloaded, and the hub cannot be reached.")
    return "Will be downloaded on first use." if "available" in states else ""
