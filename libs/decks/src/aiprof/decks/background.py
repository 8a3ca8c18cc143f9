"""Work that waits until no lecture needs the processor."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Iterator

# A lecture usually starts right after an upload, and a page that reloads is back in a moment.
QUIET_SECONDS = 30.0

_log = logging.getLogger(__name__)


class BackgroundWork:
    """Runs jobs one at a time. A suspended job is cancelled, and later called again."""

    def __init__(self) -> None:
        self._jobs: dict[str, Callable[[], Awaitable[None]]] = {}
        self._lectures = 0
        self._task: asyncio.Task[None] | None = None

    def add(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        self._jobs.setdefault(name, job)
        self._resume()

    @contextlib.contextmanager
    def suspended(self) -> Iterator[None]:
        self._lectures += 1
        if self._task:
            self._task.cancel()
            self._task = None
        try:
            yield
        finally:
            self._lectures -= 1
            self._resume()

    def _resume(self) -> None:
        if self._jobs and not self._lectures and (not self._task or self._task.done()):
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        await asyncio.sleep(QUIET_SECONDS)
        while self._jobs:
            name = next(iter(self._jobs))
            try:
                await self._jobs[name]()
            except Exception:
                # One broken deck must not hold up the others for ever.
                _log.exception("Background work on %s failed", name)
            del self._jobs[name]
