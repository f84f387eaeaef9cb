"""Runs tensor graphs and models on the CPU and Vulkan.

model = oploom.load("model.onnx")
outputs = model.run({"input_ids": ids})
"""

from ._errors import Diagnostic, Error, InternalError, InvalidError, UndefinedError, UnsupportedError, UsageError
from ._load import load
from ._model import Model
from ._native import VERSION
from ._onnxruntime import (
    ExecutionMode,
    GraphOptimizationLevel,
    InferenceSession,
    NodeArg,
    RunOptions,
    SessionOptions,
    get_available_providers,
    set_default_logger_severity,
)
from ._stateful import Stateful
from ._tensors import TensorInfo

__version__ = VERSION
__all__ = [
    "Diagnostic",
    "Error",
    "ExecutionMode",
    "GraphOptimizationLevel",
    "InferenceSession",
    "InternalError",
    "InvalidError",
    "Model",
    "NodeArg",
    "RunOptions",
    "SessionOptions",
    "Stateful",
    "TensorInfo",
    "UndefinedError",
    "UnsupportedError",
    "UsageError",
    "get_available_providers",
    "load",
    "set_default_logger_severity",
]
