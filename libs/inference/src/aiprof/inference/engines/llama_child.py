"""The llama.cpp server, run as `python -m`, so that a native crash cannot take the app down.

It reads its settings as one JSON line, answers with its address, and exits when standard input
closes, which also happens when its parent is killed.
"""

import contextlib
import json
import os
import shutil
import signal
import sys
from typing import Any

import xllamacpp


def gpu_name() -> str | None:
    kinds = ("GGML_BACKEND_DEVICE_TYPE_GPU", "GGML_BACKEND_DEVICE_TYPE_IGPU")
    return next((d["name"] for d in xllamacpp.get_device_info() if d["type"].name in kinds), None)


def _params(settings: dict[str, Any]) -> Any:
    params = xllamacpp.CommonParams()
    params.model.path = settings["model"]
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [settings["key"]]
    params.ui = False
    params.verbosity = 1
    params.warmup = False
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    # Spinning threads would take the processor from speech and the web server.
    params.cpuparams.poll = params.cpuparams_batch.poll = 0

    params.n_parallel, params.kv_unified = settings["slots"], True
    params.n_ctx, params.kv_unified_per_slot = settings["pool_tokens"], settings["context_tokens"]
    # Prompts stay in their slots. The host cache would hold gigabytes of second copies.
    params.cache_ram_mib, params.cache_idle_slots = 0, False
    params.slot_save_path = settings["folder"] + os.sep

    if settings["mmproj"]:
        params.mmproj.path = settings["mmproj"]
    if not gpu_name():
        # The weights are repacked for the processor, so mapping the file would hold them twice.
        params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        params.fit_params = False
        if not settings["mmproj"]:
            # A request can be stopped only between batches.
            params.n_batch = params.n_ubatch = max(16, 8 * settings["threads"])
    return params


def main() -> None:
    # A signal to the whole group ends the parent, and so this process too, after it has tidied up.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    # Only the answer goes to standard output; whatever llama.cpp prints joins its log.
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    settings = json.loads(sys.stdin.buffer.readline())
    server = xllamacpp.Server(_params(settings))
    ready = {"url": server.listening_address, "device": gpu_name() or "cpu"}
    with contextlib.suppress(OSError):
        print(json.dumps(ready), file=answer, flush=True)
    sys.stdin.buffer.read()
    shutil.rmtree(settings["folder"], ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main()
