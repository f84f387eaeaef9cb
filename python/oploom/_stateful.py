"""A runner whose state lasts from one run to the next."""

from collections.abc import Mapping, Sequence

import numpy as np

from . import _native
from ._errors import UsageError, fault, listed, unknown
from ._signature import Signature
from ._tensors import Array, TensorInfo, from_native, held_as, to_native


class Stateful:
    """What `Model.stateful` gives. It has its own carried tensors and variables. Threads that share it take turns."""

    def __init__(self, graph: _native.Graph, carried: Sequence[TensorInfo]) -> None:
        self._signature = Signature(graph)
        self._plan = graph.plan()
        self._carried = {info.name: info for info in carried}

    @property
    def inputs(self) -> tuple[TensorInfo, ...]:
        """The model's inputs, without those that are carried."""
        return self._signature.inputs

    @property
    def outputs(self) -> tuple[TensorInfo, ...]:
        """The model's outputs, without those that are carried."""
        return self._signature.outputs

    @property
    def carried(self) -> tuple[TensorInfo, ...]:
        """The inputs that are carried."""
        return tuple(self._carried.values())

    def run(self, inputs: Mapping[str, object] | None = None) -> dict[str, Array]:
        """As `Model.run`, from the state that the run before left."""
        return self._signature.run(self._plan, {} if inputs is None else inputs)

    def read(self, name: str) -> Array:
        """A copy of what the carried input with this name will be in the next run."""
        if name not in self._carried:
            raise unknown("carried input", name, self._carried)
        info = self._carried[name]
        return from_native(info, self._plan.carried(name, held_as(info)))

    def reset(self) -> None:
        """Gives each carried tensor and each variable its first value again."""
        self._plan.reset()

    def __repr__(self) -> str:
        return f"<oploom.Stateful that carries {listed(self._carried)}{self._signature}>"


def carrying(
    graph: _native.Graph, signature: Signature, carry: Mapping[str, str], initial: Mapping[str, object]
) -> _native.Graph:
    """The graph in which each output of `carry` feeds its input."""
    for name in initial:
        if name not in carry.values():
            raise unknown("carried input", name, carry.values())
    positions = {info.name: at for at, info in enumerate(signature.inputs)}
    others = [info for info in signature.inputs if info.name not in carry.values()]
    links: list[tuple[str, int, Array | None]] = []
    for output, name in carry.items():
        if output not in signature.output_names:
            raise unknown("output", output, signature.output_names)
        if name not in positions:
            raise unknown("input", name, positions)
        at = positions[name]
        if any(link[1] == at for link in links):
            raise fault(UsageError, "input-count", f"two outputs are carried to the input {name}")
        info = signature.inputs[at]
        if name in initial:
            links.append((output, at, to_native(info, initial[name])))
        else:
            links.append(
                (output, at, None if info.has_default else np.zeros(_first_shape(info, others), held_as(info)))
            )
    return graph.carrying(links)


def _first_shape(info: TensorInfo, others: Sequence[TensorInfo]) -> list[int]:
    """Open sizes are 0, but for the batch."""
    if info.shape is None:
        raise fault(UsageError, "input-needed", f"the rank of {info.name} is not known, so `initial` must have it")
    leading = {other.shape[0] for other in others if other.shape}
    has_later_open = any(not isinstance(size, int) for size in info.shape[1:])
    sizes = []
    for axis, size in enumerate(info.shape):
        is_named_batch = isinstance(size, str) and ("batch" in size.lower() or size in leading)
        sizes.append(size if isinstance(size, int) else int(is_named_batch or (axis == 0 and has_later_open)))
    return sizes
