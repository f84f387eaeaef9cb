"""A model that any number of threads may run."""

from collections.abc import Mapping

from . import _native
from ._errors import InternalError
from ._signature import Signature
from ._stateful import Stateful, carrying
from ._tensors import Array, TensorInfo


class Model:
    """What `oploom.load` gives."""

    def __init__(self, graph: _native.Graph, source: str, device: str) -> None:
        self._graph, self._source, self._device = graph, source, device
        self._signature = Signature(graph)
        # Variables are in a plan, so a graph that has them has just one, at which threads take turns.
        self._has_variables = graph.has_variables()
        self._idle_plans = [graph.plan()]
        self._carrying: dict[frozenset[tuple[str, str]], _native.Graph] = {frozenset(): graph}

    @property
    def inputs(self) -> tuple[TensorInfo, ...]:
        """The inputs, in the graph's order."""
        return self._signature.inputs

    @property
    def outputs(self) -> tuple[TensorInfo, ...]:
        """The outputs, in the graph's order."""
        return self._signature.outputs

    @property
    def device(self) -> str:
        """Where it runs, in words."""
        return self._device

    def run(self, inputs: Mapping[str, object] | None = None) -> dict[str, Array]:
        """Takes an array for each input that has no default, and gives a new array for each output.

        It releases the GIL. The inputs are read where they are, so no thread may change them until it returns.
        """
        inputs = {} if inputs is None else inputs
        if self._has_variables:
            return self._signature.run(self._idle_plans[0], inputs)
        # `pop` and `append` are atomic. A lock could be left held by a fork, or by Ctrl-C.
        try:
            plan = self._idle_plans.pop()
        except IndexError:
            plan = None
        plan = plan or self._graph.plan()
        try:
            return self._signature.run(plan, inputs)
        except InternalError:
            plan = None
            raise
        finally:
            if plan:
                self._idle_plans.append(plan)

    def stateful(self, carry: Mapping[str, str] | None = None, initial: Mapping[str, object] | None = None) -> Stateful:
        """A runner with state of its own, such as a decoder's cache, which stays on the device.

        `carry` maps an output to the input that it becomes in the next run. `initial` has first values for those
        inputs. One that it lacks starts from its default, or as zeros with a batch of 1 and other open sizes of 0.
        """
        carry = dict(carry or {})
        if initial:
            graph = carrying(self._graph, self._signature, carry, initial)
        else:
            # Runners share their weights and programs only if they share a graph.
            key = frozenset(carry.items())
            if key not in self._carrying:
                self._carrying.setdefault(key, carrying(self._graph, self._signature, carry, {}))
            graph = self._carrying[key]
        return Stateful(graph, [info for info in self.inputs if info.name in carry.values()])

    def __repr__(self) -> str:
        return f"<oploom.Model {self._source!r} on {self._device}{self._signature}>"
