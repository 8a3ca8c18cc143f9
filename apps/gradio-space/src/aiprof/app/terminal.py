"""Results go to standard output, progress to standard error."""

import json
import sys
import time

from aiprof.core import Progress


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


class ProgressPrinter:
    """Prints each new message, and the same message's growing fraction every few seconds."""

    REPEAT_SECONDS = 3.0

    def __init__(self) -> None:
        self._last = Progress("")
        self._printed_at = 0.0

    def __call__(self, progress: Progress) -> None:
        now = time.monotonic()
        repeated = progress.message == self._last.message
        too_soon = now - self._printed_at < self.REPEAT_SECONDS and progress.fraction != 1
        if str(progress) == str(self._last) or (repeated and too_soon):
            return
        self._last, self._printed_at = progress, now
        print(progress, file=sys.stderr, flush=True)
