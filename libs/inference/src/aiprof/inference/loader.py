"""Turns presets into backends."""

from aiprof.core import ProgressCallback
from aiprof.inference.errors import ModelUnavailableError
from aiprof.inference.presets import MockPreset, Preset, Role
from aiprof.inference.roles import Backend


class Loader:
    def load(self, role: Role, name: str, preset: Preset, progress: ProgressCallback) -> Backend:
        if isinstance(preset, MockPreset):
            from aiprof.inference.engines.mock import mock_backend

            return mock_backend(role)
        raise ModelUnavailableError(f"The {preset.engine} engine is not installed.")

    async def close(self) -> None:
        pass
