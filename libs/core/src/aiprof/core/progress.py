"""How long jobs report to a terminal or a page."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    message: str
    fraction: float | None = None

    def __str__(self) -> str:
        return self.message if self.fraction is None else f"{self.message} ({self.fraction:.0%})"


# May be called from any thread, and must return quickly.
ProgressCallback = Callable[[Progress], None]


def ignore_progress(progress: Progress) -> None:
    """The default for callers that show none."""
