"""What a role is doing, for status lines and `aiprof doctor`."""

from dataclasses import dataclass
from typing import Literal

from aiprof.core import Progress
from aiprof.inference.presets import Role
from aiprof.inference.roles import ModelInfo


@dataclass(frozen=True)
class RoleStatus:
    role: Role
    state: Literal["idle", "loading", "ready", "off", "failed"] = "idle"
    info: ModelInfo | None = None
    progress: Progress | None = None
    # Why the role is off or failed, with the remedy; or what an idle role has yet to fetch.
    detail: str = ""

    def __str__(self) -> str:
        return " ".join(f"{self.role}: {self._summary()}".split())

    def _summary(self) -> str:
        if self.state == "loading":
            return str(self.progress or "loading")
        if self.info is None:
            state = "not loaded yet" if self.state == "idle" else self.state
            return f"{state}. {self.detail}" if self.detail else state
        if self.info.mock:
            return "mock (placeholder output, no model)"
        summary = f"{self.info.model} ({self.info.engine}, {self.info.device})"
        if self.info.passed_over:
            return f"{summary}. Passed over {' '.join(self.info.passed_over)}"
        return summary
