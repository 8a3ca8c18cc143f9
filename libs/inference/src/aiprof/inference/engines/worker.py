"""What engines that compute in this process share: a thread, and honest failures."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from aiprof.core import AiProfError, ServiceError
from aiprof.inference.errors import ModelUnavailableError

T = TypeVar("T")


@contextlib.contextmanager
def loading(model: str) -> Iterator[None]:
    """Native runtimes have no common exception type for a model that they cannot load."""
    try:
        yield
    except AiProfError:
        raise
    except Exception as error:
        raise ModelUnavailableError(f"Cannot load {model}: {_summary(error)}") from error


class Worker:
    """Runs one model's calls in turn, off the event loop."""

    def __init__(self, model: str) -> None:
        self._model = model
        self._closed = threading.Event()
        self._thread = ThreadPoolExecutor(1, "aiprof-model")

    async def run(self, job: Callable[[Callable[[], bool]], T]) -> T:
        """`job` is given a test for whether its result is still wanted."""
        abandoned = threading.Event()

        def wanted() -> bool:
            # Python waits for this thread at exit, once the main one has ended.
            ended = self._closed.is_set() or not threading.main_thread().is_alive()
            return not (abandoned.is_set() or ended)

        try:
            result = await asyncio.get_running_loop().run_in_executor(self._thread, job, wanted)
        except AiProfError:
            raise
        except Exception as error:
            raise ServiceError(f"{self._model} failed: {_summary(error)}") from error
        finally:
            abandoned.set()
        if self._closed.is_set():
            raise ServiceError(f"{self._model} was closed before it finished.")
        return result

    async def close(self) -> None:
        self._closed.set()
        await asyncio.to_thread(self._thread.shutdown)


def _summary(error: Exception) -> str:
    return " ".join(str(error).split())[:300] or type(error).__name__
