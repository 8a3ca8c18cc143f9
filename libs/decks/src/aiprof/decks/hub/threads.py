"""Waiting for the Hub away from the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


async def in_own_thread(call: Callable[..., T], *args: object) -> T:
    """Unlike `asyncio.to_thread`, a stuck call holds up neither the shared pool nor the exit."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(call(*args))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="aiprof-hub", daemon=True).start()
    return await asyncio.wrap_future(outcome)
