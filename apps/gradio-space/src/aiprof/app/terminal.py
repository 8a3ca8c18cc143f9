"""Results go to standard output, progress to standard error."""

import json
import math
import sys
import time

from aiprof.core import Progress


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


class ProgressPrinter:
    """Prints each new message, and the same message's growing fraction every few seconds."""

    REPEAT_SECONDS = 3.0

    def __init__(self) -> None:
        # Several downloads report at once, so each message keeps its own time.
        self._printed: dict[str, tuple[str, float]] = {}

    def __call__(self, progress: Progress) -> None:
        now = time.monotonic()
        text, printed_at = self._printed.get(progress.message, ("", -math.inf))
        too_soon = now - printed_at < self.REPEAT_SECONDS and progress.fraction != 1
        if str(progress) == text or too_soon:
            return
        self._printed[progress.message] = (str(progress), now)
        # One write, because several threads report and `print` ends its line separately.
        sys.stderr.write(f"{progress}\n")
        sys.stderr.flush()
