"""Goes between arrays by name and a plan's arrays by position."""

from collections.abc import Mapping

import numpy as np

from . import _native
from ._errors import UsageError, fault, listed, unknown
from ._tensors import Array, described, from_native, held_as, to_native

_MOST_SHOWN = 6


class Signature:
    """A graph's inputs and outputs, with what every run needs of them worked out once."""

    def __init__(self, graph: _native.Graph) -> None:
        self.inputs = tuple(map(described, graph.inputs()))
        self.outputs = tuple(map(described, graph.outputs()))
        self.input_names = dict.fromkeys(info.name for info in self.inputs).keys()
        self.output_names = [info.name for info in self.outputs]
        self._required = {info.name for info in self.inputs if not info.has_default}
        # Each with the type of the arrays that can be passed on as they are, if there are any.
        self._plain = [(info, info.dtype if info.dtype == held_as(info) else None) for info in self.inputs]
        self._output_types = [held_as(info) for info in self.outputs]
        self._converted = [info for info in self.outputs if info.dtype != held_as(info)]

    def run(self, plan: _native.Plan, inputs: Mapping[str, object]) -> dict[str, Array]:
        self._check_names(inputs)
        arrays: list[Array | None] = []
        for info, dtype in self._plain:
            value = inputs.get(info.name)
            if type(value) is np.ndarray and value.dtype is dtype and value.flags.aligned:
                arrays.append(value)
            else:
                arrays.append(None if value is None and info.has_default else to_native(info, value))
        outputs = dict(zip(self.output_names, plan.run(arrays, self._output_types), strict=True))
        for info in self._converted:
            outputs[info.name] = from_native(info, outputs[info.name])
        return outputs

    def _check_names(self, inputs: Mapping[str, object]) -> None:
        if not isinstance(inputs, Mapping):
            raise TypeError(
                f"expected a dict of arrays by name ({listed(self.input_names)}), not {type(inputs).__name__}"
            )
        names = inputs.keys()
        if names == self.input_names:
            return
        for name in names:
            if name not in self.input_names:
                raise unknown("input", name, self.input_names)
        if not names >= self._required:
            missing = [str(info) for info in self.inputs if info.name in self._required - names]
            raise fault(UsageError, "input-needed", f"these inputs are missing: {listed(missing)}")

    def __str__(self) -> str:
        lines = []
        for what, infos in ("input ", self.inputs), ("output", self.outputs):
            lines += [f"\n  {what} {info}" for info in infos[:_MOST_SHOWN]]
            if len(infos) > _MOST_SHOWN:
                lines.append(f"\n  {what} ... and {len(infos) - _MOST_SHOWN} more")
        return "".join(lines)
