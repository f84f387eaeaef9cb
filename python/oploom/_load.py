"""Opens a device, and reads a model for it."""

import operator
import os
import re
import warnings
from collections.abc import Iterable

from . import _native
from ._errors import Error, UsageError, fault, name_file
from ._model import Model

Path = str | os.PathLike[str]

_MOST_THREADS = 1024


def load(
    path: Path, device: str = "cpu", threads: int | None = None, ops: Path | Iterable[Path] | None = None
) -> Model:
    """Reads and verifies a model, in the format of its file's extension.

    `device` is "cpu", "vulkan" or "vulkan:N". `threads` is the most that one run uses on the CPU: by default, one for
    each core. `ops` is a folder of YAML specs, or several, whose ops the model may use, beside those of OPLOOM_OPS.
    """
    name = _existing(path)
    folders, opened = _op_folders(ops), _open_device(device, threads)
    try:
        graph, doubts = _native.Graph.load(name, folders, opened)
    except Error as error:
        name_file(error, name)
        raise
    for doubt in doubts:
        warnings.warn(f"{name}: {doubt}", stacklevel=2)
    return Model(graph, name, str(opened))


def load_onnx_bytes(data: bytes, device: str, threads: int | None) -> Model:
    opened = _open_device(device, threads)
    graph, doubts = _native.Graph.from_onnx(data, _op_folders(None), opened)
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return Model(graph, f"{len(data)} bytes of ONNX", str(opened))


def _existing(path: Path) -> str:
    name = os.fsdecode(path)
    os.stat(name)  # For Python's own FileNotFoundError.
    return name


def _op_folders(ops: Path | Iterable[Path] | None) -> list[str]:
    given = [ops] if isinstance(ops, str | os.PathLike) else list(ops or ())
    from_variable = filter(None, os.environ.get("OPLOOM_OPS", "").split(os.pathsep))
    return [_existing(folder) for folder in (*from_variable, *given)]


def _open_device(name: str, threads: int | None) -> _native.Device:
    if threads is not None and not 1 <= operator.index(threads) <= _MOST_THREADS:
        raise fault(UsageError, "thread-count", f"threads must be from 1 to {_MOST_THREADS}, or None, not {threads}")
    if name == "cpu":
        return _native.Device.cpu(threads)
    if found := re.fullmatch("vulkan(?::([0-9]{1,9}))?", name):
        return _native.Device.vulkan(int(found[1]) if found[1] else None)
    raise fault(UsageError, "unknown-device", f"the device must be 'cpu', 'vulkan' or 'vulkan:N', not {name!r}")
