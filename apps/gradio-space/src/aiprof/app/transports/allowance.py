"""Keeps one student from using up the server."""

import time


class Allowance:
    """Refills at `per_second`, and saves up at most `burst`."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._left = self._burst = burst
        self._checked = time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
