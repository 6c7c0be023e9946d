"""The one way to run an ONNX graph."""

import os
from pathlib import Path
from typing import Any

from winnow.errors import WinnowError


def require_runtime() -> Any:
    """The library itself. It may be missing, or installed and unable to load."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read once, when the library starts.
    try:
        import onnxruntime
    except ImportError as error:
        raise WinnowError(
            "runtime-missing",
            "Trees and networks need onnxruntime, which has no build for Python 3.15 or for older Macs. "
            "Install Winnow with Python 3.14, or use a linear model.",
        ) from error
    return onnxruntime


def open_session(graph: bytes | Path) -> Any:
    """Has one thread, so that it survives a fork; reports to nobody.

    A graph given as bytes may be a stranger's, and reads no files. One in a file must be trusted.
    """
    # A tensor stored in another file must name it under this key, which protobuf can't encode any other way.
    if isinstance(graph, bytes) and b"location" in graph:
        raise ValueError("one of its ONNX graphs refers to another file")
    onnxruntime = require_runtime()
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # It never shrinks, and gains no speed.
    options.log_severity_level = 4  # Faults are raised, and need not be printed as well.
    options.add_session_config_entry("session.load_model_format", "ONNX")
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"], enable_fallback=False)
