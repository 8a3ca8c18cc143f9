"""ONNX Runtime, set up to share a small machine and to report to nobody."""

from pathlib import Path
from typing import Any


def disable_telemetry() -> None:
    """The runtime's own switch, beside the variable that importing `aiprof.core` sets."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()


def open_session(model: Path) -> Any:
    disable_telemetry()
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Threads that spin while idle take the cores from the language model.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.inter_op.allow_spinning", "0")
    # The arena would keep the memory of the longest input for good.
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
