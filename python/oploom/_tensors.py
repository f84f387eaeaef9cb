"""A model's inputs and outputs, and the NumPy arrays that stand for them."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._errors import Error, InvalidError, UnsupportedError, fault

if TYPE_CHECKING:
    from ._native import _Description

Array = NDArray[Any]

_IN_ML_DTYPES = {
    "bfloat16": "bfloat16",
    "float8e4m3": "float8_e4m3fn",
    "float8e5m2": "float8_e5m2",
    "int4": "int4",
    "uint4": "uint4",
}
# ml_dtypes leaves the high half of their byte unspecified, where oploom extends the sign.
_HELD_AS: dict[str, np.dtype[Any]] = {"int4": np.dtype(np.int8), "uint4": np.dtype(np.uint8)}


@cache
def _numpy_type(data_type: str) -> np.dtype[Any]:
    if data_type not in _IN_ML_DTYPES:
        return np.dtype("int64" if data_type == "int48" else data_type)
    try:
        import ml_dtypes
    except ImportError:
        message = f"NumPy has no {data_type} without the package ml_dtypes; run `pip install ml_dtypes`"
        raise fault(UnsupportedError, "missing-package", message) from None
    dtype: np.dtype[Any] = np.dtype(getattr(ml_dtypes, _IN_ML_DTYPES[data_type]))
    return dtype


@dataclass(frozen=True)
class TensorInfo:
    """An input or an output.

    `data_type` is oploom's name for the element type. Each size in `shape` is a number, a name, or None if it is open
    and has no name. `shape` itself is None if not even the rank is known.
    """

    name: str
    data_type: str
    shape: tuple[int | str | None, ...] | None
    has_default: bool = False

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of its arrays."""
        return _numpy_type(self.data_type)

    def __str__(self) -> str:
        sizes = ["..."] if self.shape is None else ["?" if size is None else str(size) for size in self.shape]
        return f"{self.name}: {self.data_type}[{', '.join(sizes)}]{' (has a default)' if self.has_default else ''}"


def described(description: "_Description") -> TensorInfo:
    name, data_type, sizes, has_default = description
    shape = None if sizes is None else tuple(size_name if size is None else size for size, size_name in sizes)
    return TensorInfo(name, data_type, shape, has_default)


def held_as(info: TensorInfo) -> np.dtype[Any]:
    """The type of the arrays that the native module takes and gives."""
    return _HELD_AS.get(info.data_type, info.dtype)


def to_native(info: TensorInfo, value: object) -> Array:
    """`value` as the native module takes it. An array is copied only if its bytes cannot be read as they are."""
    array = _from_numbers(info, value) if type(value) in (bool, int, float, list, tuple) else np.asarray(value)
    if array.dtype != info.dtype and array.dtype.newbyteorder() != info.dtype:
        if array.dtype.hasobject:
            raise _mismatch(info, f"it is a {type(value).__name__} that holds no numbers")
        raise _mismatch(info, f"it is {array.dtype}{list(array.shape)}; convert it with .astype('{info.dtype}')")
    return array.astype(held_as(info), copy=not array.flags.aligned)


def from_native(info: TensorInfo, array: Array) -> Array:
    return array.astype(info.dtype, copy=False)


def _from_numbers(info: TensorInfo, value: object) -> Array:
    """Python's own numbers have no type to check. They may be rounded to a float, but not otherwise changed."""
    try:
        given = np.asarray(value)
    except ValueError:
        raise _mismatch(info, "its rows differ in length") from None
    if given.dtype.kind not in "biuf":
        return given
    with np.errstate(invalid="ignore"):
        array = given.astype(info.dtype)
    if "float" not in info.data_type and not np.array_equal(array.astype(object), given.astype(object)):
        raise _mismatch(info, f"it has a number that is no {info.data_type}")
    return array


def _mismatch(info: TensorInfo, why: str) -> Error:
    wanted = TensorInfo(info.name, info.data_type, info.shape)
    return fault(InvalidError, "input-mismatch", f"expected the input {wanted}, but {why}")
