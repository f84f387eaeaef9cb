"""The part of ONNX Runtime's interface that common scripts use."""

import enum
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from . import _native
from ._errors import unknown
from ._load import Path, load, load_onnx_bytes
from ._tensors import Array, TensorInfo

_CPU, _VULKAN = "CPUExecutionProvider", "VulkanExecutionProvider"
_DEVICES = {_CPU: "cpu", _VULKAN: "vulkan"}
_ONNX_TYPES = {"float32": "float", "float8e4m3": "float8e4m3fn", "int48": "int64"}

Provider = str | tuple[str, Mapping[str, object]]


class GraphOptimizationLevel(enum.IntEnum):
    """It has no effect: oploom always optimises."""

    ORT_DISABLE_ALL = 0
    ORT_ENABLE_BASIC = 1
    ORT_ENABLE_EXTENDED = 2
    ORT_ENABLE_LAYOUT = 3
    ORT_ENABLE_ALL = 99


class ExecutionMode(enum.IntEnum):
    """It has no effect."""

    ORT_SEQUENTIAL = 0
    ORT_PARALLEL = 1


@dataclass
class SessionOptions:
    """Only `intra_op_num_threads` has an effect, where 0 is one for each core. Any other attribute may be set."""

    intra_op_num_threads: int = 0
    inter_op_num_threads: int = 0
    graph_optimization_level: GraphOptimizationLevel = GraphOptimizationLevel.ORT_ENABLE_ALL
    execution_mode: ExecutionMode = ExecutionMode.ORT_SEQUENTIAL
    enable_cpu_mem_arena: bool = True
    enable_mem_pattern: bool = True
    log_severity_level: int = -1
    _entries: dict[str, str] = field(default_factory=dict, init=False, repr=False)

    def add_session_config_entry(self, key: str, value: str) -> None:
        self._entries[key] = value

    def get_session_config_entry(self, key: str) -> str:
        return self._entries[key]


@dataclass
class RunOptions:
    """It has no effect."""

    log_severity_level: int = -1


@dataclass(frozen=True)
class NodeArg:
    """An input or an output, with a `type` such as "tensor(float)"."""

    name: str
    type: str
    shape: list[int | str | None]


def _node_arg(info: TensorInfo) -> NodeArg:
    return NodeArg(info.name, f"tensor({_ONNX_TYPES.get(info.data_type, info.data_type)})", list(info.shape or ()))


def get_available_providers() -> list[str]:
    """The CPU is first, so that a script which passes this list on does not land on a software Vulkan driver."""
    return [_CPU, _VULKAN] if _native.Device.has_vulkan() else [_CPU]


def set_default_logger_severity(severity: int) -> None:
    """It has no effect: oploom keeps no log."""


def _choose(providers: Sequence[Provider]) -> str:
    names = [provider if isinstance(provider, str) else provider[0] for provider in providers]
    chosen = next((name for name in names if name in _DEVICES), _CPU)
    if names and names[0] != chosen:
        warnings.warn(f"oploom has no {names[0]}, and uses {chosen}", stacklevel=3)
    return chosen


class InferenceSession:
    """A model from a file in any of oploom's formats, or from the bytes of an ONNX file.

    It runs on the first of `providers` that oploom knows, or else on the CPU. `provider_options` have no effect.
    """

    def __init__(
        self,
        path_or_bytes: Path | bytes,
        sess_options: SessionOptions | None = None,
        providers: Sequence[Provider] | None = None,
        provider_options: Sequence[Mapping[str, object]] | None = None,
    ) -> None:
        self._options = sess_options or SessionOptions()
        self._provider = _choose([providers] if isinstance(providers, str) else providers or ())
        device, threads = _DEVICES[self._provider], self._options.intra_op_num_threads or None
        if isinstance(path_or_bytes, bytes):
            self._model = load_onnx_bytes(path_or_bytes, device, threads)
        else:
            self._model = load(path_or_bytes, device, threads)
        self._output_names = dict.fromkeys(info.name for info in self._model.outputs)

    def run(
        self,
        output_names: Sequence[str] | None,
        input_feed: Mapping[str, object],
        run_options: RunOptions | None = None,
    ) -> list[Array]:
        """The outputs with these names, or all of them."""
        names = output_names or self._output_names
        for name in names:
            if name not in self._output_names:
                raise unknown("output", name, self._output_names)
        outputs = self._model.run(input_feed)
        return [outputs[name] for name in names]

    def get_inputs(self) -> list[NodeArg]:
        """The inputs that have no default."""
        return [_node_arg(info) for info in self._model.inputs if not info.has_default]

    def get_overridable_initializers(self) -> list[NodeArg]:
        """The inputs that have a default."""
        return [_node_arg(info) for info in self._model.inputs if info.has_default]

    def get_outputs(self) -> list[NodeArg]:
        return [_node_arg(info) for info in self._model.outputs]

    def get_providers(self) -> list[str]:
        return [self._provider]

    def get_session_options(self) -> SessionOptions:
        return self._options
