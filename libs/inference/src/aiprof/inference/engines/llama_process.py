"""Starts, restarts and stops the llama.cpp child process."""

import contextlib
import functools
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import deque
from pathlib import Path
from typing import IO

from aiprof.core import ServiceError
from aiprof.inference.engines.connection import Endpoint
from aiprof.inference.errors import ModelUnavailableError
from aiprof.inference.presets import LlamaPreset
from aiprof.inference.priority import PARALLEL_REQUESTS

_MOST_THREADS = 8
_CHILD = "aiprof.inference.engines.llama_child"
# -P keeps files in the working folder from being imported in place of libraries.
_PYTHON = (sys.executable, "-P")
# By default OpenMP threads spin for long, which is ruinous when speech needs the same cores.
_ENVIRONMENT = {"GOMP_SPINCOUNT": "3000", "KMP_BLOCKTIME": "1"}


def usable_threads() -> int:
    """More threads than cores is many times slower, so a container's quota counts too."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    with contextlib.suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        cores = min(cores, max(1, int(quota) // int(period)))
    # On larger machines half are usually hyper-threads or efficiency cores.
    return min(cores, max(4, cores // 2), _MOST_THREADS)


@functools.cache
def find_device() -> str:
    """Asks a child process, since merely importing llama.cpp can crash on an old processor."""
    code = f"import {_CHILD} as child; print(child.gpu_name() or 'cpu')"
    result = subprocess.run([*_PYTHON, "-c", code], capture_output=True, text=True)
    if result.returncode:
        reason = result.stderr.strip().rpartition("\n")[2] or f"exit status {result.returncode}"
        raise ModelUnavailableError(f"llama.cpp does not run here ({reason}).")
    return result.stdout.split()[-1]


class LlamaProcess:
    endpoint: Endpoint
    device: str
    # Holds a prompt's state for the moment that it takes to copy it between slots.
    folder: Path

    def __init__(self, model: Path, mmproj: Path | None, preset: LlamaPreset) -> None:
        # The slots share one pool: a full context, and room to keep other prompts beside it.
        self.pool_tokens = preset.context_tokens * 3 // 2
        self.model = model
        self._settings = {
            "model": str(model),
            "mmproj": mmproj and str(mmproj),
            "threads": preset.threads or usable_threads(),
            "slots": PARALLEL_REQUESTS,
            "context_tokens": preset.context_tokens,
            "pool_tokens": self.pool_tokens,
        }
        self._child: subprocess.Popen[bytes] | None = None
        self._ready = self._stopped = False
        self._starting = threading.Lock()

    @property
    def running(self) -> bool:
        return self._ready and self._child is not None and self._child.poll() is None

    def start(self) -> None:
        """Block until the server answers. Does nothing if it already does."""
        with self._starting:
            if not self.running:
                self._discard()
                self._launch()

    def stop(self) -> None:
        self._stopped = True
        if child := self._child:
            child.kill()
        with self._starting:
            self._discard()

    def _launch(self) -> None:
        key = secrets.token_urlsafe(24)
        self.folder = Path(tempfile.mkdtemp(prefix="aiprof-llama-"))
        command = [*_PYTHON, "-m", _CHILD]
        pipe = subprocess.PIPE
        child = self._child = subprocess.Popen(
            command, 0, stdin=pipe, stdout=pipe, stderr=pipe, env={**_ENVIRONMENT, **os.environ}
        )
        assert child.stdin and child.stdout and child.stderr
        if self._stopped:
            child.kill()
        log: deque[str] = deque(maxlen=50)
        logger = threading.Thread(target=_keep_tail, args=[child.stderr, log], daemon=True)
        logger.start()
        settings = {**self._settings, "key": key, "folder": str(self.folder)}
        with contextlib.suppress(OSError):
            child.stdin.write(json.dumps(settings).encode() + b"\n")
        with child.stdout:
            answer = child.stdout.readline()
        if not answer:
            logger.join(5)
            self._discard()
            if self._stopped:
                raise ServiceError("The model has been closed.")
            errors = [line for line in log if "error" in line.lower()] or list(log)[-1:]
            reason = errors[0][:300] if errors else f"exit status {child.returncode}"
            raise ModelUnavailableError(f"llama.cpp cannot load {self.model.name} ({reason}).")
        ready = json.loads(answer)
        self.endpoint, self.device = Endpoint(f"{ready['url']}/v1", key), ready["device"]
        self._ready = True

    def _discard(self) -> None:
        child, self._child, self._ready = self._child, None, False
        if child and child.stdin:
            child.kill()
            child.wait()
            child.stdin.close()
            shutil.rmtree(self.folder, ignore_errors=True)


def _keep_tail(stream: IO[bytes], log: deque[str]) -> None:
    with stream:
        for line in stream:
            log.append(line.decode(errors="replace").strip())
