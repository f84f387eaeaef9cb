"""Times the ops of `ops/wanted` beside ONNX Runtime's own, or NumPy's where it has none.

It needs `numpy`, `onnx` and `onnxruntime`. Each result is first held to the peer's.
A ratio is the peer's time over oploom's.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
Arrays = dict[str, Array]
Peer = Callable[[], Array]

EXAMPLE = Path(__file__).resolve().parent.parent
ROUNDS = 5
SECONDS = 0.2
RNG = np.random.default_rng(0)


@dataclass
class Job:
    name: str
    op: str
    inputs: Arrays
    peer: Peer
    attributes: dict[str, float] = field(default_factory=dict)
    constants: tuple[str, ...] = ()
    outputs: int = 1


def floats(*shape: int) -> Array:
    return RNG.standard_normal(shape, np.float32)


def session(op: str, inputs: Arrays, constants: Arrays, outputs: int = 1, **attributes: Any) -> Any:
    """A model of one node, whose operands are the inputs and then the constants."""
    domain, _, name = op.rpartition(".")
    results = [f"y{at}" for at in range(outputs)]
    graph = helper.make_graph(
        [helper.make_node(name, [*inputs, *constants], results, domain=domain, **attributes)],
        name,
        [
            helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(a.dtype), a.shape)
            for n, a in inputs.items()
        ],
        [helper.make_empty_tensor_value_info(result) for result in results],
        [numpy_helper.from_array(array, n) for n, array in constants.items()],
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
    return onnxruntime.InferenceSession(model.SerializeToString())


def onnx_op(op: str, inputs: Arrays, constants: Arrays | None = None, outputs: int = 1, **attributes: Any) -> Peer:
    model = session(op, inputs, constants or {}, outputs, **attributes)
    return lambda: np.asarray(model.run(None, inputs)[0])


def attention(name: str, tokens: int, live: int, slots: int) -> Job:
    heads, group, depth = 8, 4, 64
    query, keys, values = floats(tokens, heads, group, depth), floats(heads, slots, depth), floats(heads, slots, depth)
    new_keys, new_values = (cache[:, live - tokens : live].transpose(1, 0, 2) for cache in (keys, values))
    feeds: Arrays = {
        "query": query.reshape(1, tokens, -1),
        "key": new_keys.reshape(1, tokens, -1),
        "value": new_values.reshape(1, tokens, -1),
        "keys": keys[None].copy(),
        "values": values[None].copy(),
        "last": np.array([live - 1], np.int32),
        "total": np.array([live], np.int32),
    }
    model = session("com.microsoft.GroupQueryAttention", feeds, {}, 3, num_heads=heads * group, kv_num_heads=heads)
    # The cache is updated in place, or ONNX Runtime would copy all of it.
    bound = {n: onnxruntime.OrtValue.ortvalue_from_numpy(np.ascontiguousarray(array)) for n, array in feeds.items()}
    result, binding = np.empty_like(feeds["query"]), model.io_binding()
    for operand, value in bound.items():
        binding.bind_ortvalue_input(operand, value)
    for at, value in enumerate([onnxruntime.OrtValue.ortvalue_from_numpy(result), bound["keys"], bound["values"]]):
        binding.bind_ortvalue_output(f"y{at}", value)

    def peer() -> Array:
        model.run_with_iobinding(binding)
        return result

    positions = np.arange(live - tokens, live, dtype=np.int32)
    return Job(name, "gqa", {"query": query, "keys": keys, "values": values, "pos": positions}, peer)


def four_bit_product(name: str, rows: int) -> Job:
    size = 2048
    inputs = {"input": floats(rows, size)}
    weights = {"packed": RNG.integers(0, 256, (size, size // 32, 16), np.uint8), "scales": floats(size, size // 32)}
    peer = onnx_op("com.microsoft.MatMulNBits", inputs, weights, K=size, N=size, bits=4, block_size=32)
    return Job(name, "matmul_q4", inputs | weights, peer, constants=tuple(weights))


def grid_sample() -> Job:
    inputs = {"input": floats(1, 32, 128, 128), "grid": RNG.uniform(-1.1, 1.1, (1, 128, 128, 2)).astype(np.float32)}
    return Job("grid_sample", "grid_sample", inputs, onnx_op("GridSample", inputs))


def rope() -> Job:
    tokens, positions = floats(512, 32, 64), np.arange(100, 612, dtype=np.int32)
    tables = {"cosines": floats(2048, 32), "sines": floats(2048, 32)}
    feeds = {"input": tokens.reshape(1, 512, -1), "pos": positions[None].astype(np.int64)}
    peer = onnx_op("com.microsoft.RotaryEmbedding", feeds, tables)
    return Job("rope", "rope", {"input": tokens, "pos": positions} | tables, peer, constants=tuple(tables))


def halves() -> Job:
    a, b, result = floats(1 << 20), floats(1 << 15), floats(1 << 15, 32)
    return Job("halves", "halves", {"a": a, "b": b}, lambda: np.multiply(a.reshape(-1, 32), b[:, None], out=result))


def live_sum(name: str, longest: int) -> Job:
    rows, lengths = floats(256, 16384), RNG.integers(0, longest, 256, np.int32)

    def peer() -> Array:
        return np.array([np.add.reduce(row[:length]) for row, length in zip(rows, lengths.tolist(), strict=True)])

    return Job(name, "live_sum", {"input": rows, "length": lengths}, peer)


def moving_average() -> Job:
    rows = floats(1024, 1024)

    def peer() -> Array:
        means = rows.T * np.float32(0.1)
        means[0] = rows[:, 0]
        for before, mean in zip(means, means[1:], strict=False):
            mean += np.float32(0.9) * before
        return means.T

    return Job("moving_average", "moving_average", {"input": rows}, peer)


def segment_sum() -> Job:
    rows, segment = floats(16384, 64), RNG.integers(0, 512, 16384, np.int32)
    # ScatterND's threads would race for a segment, so it is ScatterElements.
    feeds = {"zeros": np.zeros((512, 64), np.float32), "at": np.repeat(segment[:, None], 64, 1), "input": rows}
    peer = onnx_op("ScatterElements", feeds, reduction="add")
    return Job("segment_sum", "segment_sum", {"input": rows, "segment": segment}, peer, {"segments": 512})


def top_k(name: str, rows: int, columns: int, count: int) -> Job:
    inputs = {"input": floats(rows, columns)}
    peer = onnx_op("TopK", inputs, {"count": np.array([count])}, outputs=2)
    return Job(name, "top_k", inputs, peer, {"count": count}, outputs=2)


def non_zero() -> Job:
    inputs = {"input": np.maximum(floats(1 << 20), 0)}
    return Job("non_zero", "non_zero", inputs, onnx_op("NonZero", inputs))


def jobs() -> Iterator[Job]:
    yield attention("gqa, prompt of 512", 512, 512, 512)
    yield attention("gqa, 64 of 2048 live", 1, 64, 2048)
    yield four_bit_product("matmul_q4, 1 row", 1)
    yield four_bit_product("matmul_q4, 64 rows", 64)
    yield from (grid_sample(), rope(), halves())
    yield live_sum("live_sum, long", 16384)
    yield live_sum("live_sum, short", 256)
    yield from (moving_average(), segment_sum())
    yield top_k("top_k, 50 of 32000", 16, 32000, 50)
    yield top_k("top_k, 8 of 256", 4096, 256, 8)
    yield non_zero()


def write_graph(job: Job, folder: Path) -> Path:
    inputs = {}
    for name, array in job.inputs.items():
        np.save(folder / f"{name}.npy", array)
        descriptor = {"dataType": array.dtype.name, "shape": array.shape}
        inputs[name] = {"descriptor": descriptor, "data": {"file": f"{name}.npy"}, "constant": name in job.constants}
    arguments = [*({name: name} for name in job.inputs), {"options": job.attributes}]
    operator = {"name": f"wanted.{job.op}", "arguments": arguments, "outputs": [f"y{at}" for at in range(job.outputs)]}
    (folder / "graph.json").write_text(json.dumps({"inputs": inputs, "operators": [operator]}))
    return folder / "graph.json"


def peer_seconds(peer: Peer) -> float:
    ends = [time.perf_counter()]
    while ends[-1] - ends[0] < SECONDS:
        peer()
        ends.append(time.perf_counter())
    # ONNX Runtime's threads spin for a while after a run, and would take a core from what is timed next.
    time.sleep(SECONDS)
    return float(np.median(np.diff(ends)))


def seconds(*command: str | Path) -> float:
    return float(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["median_s"])


def measure(job: Job, folder: Path, args: argparse.Namespace) -> str:
    graph, ops = write_graph(job, folder), f"--ops={EXAMPLE / 'ops/wanted'}"
    subprocess.run([args.oploom, "run", graph, ops, f"--output=0={folder / 'y.npy'}"], check=True)
    expected = job.peer().ravel()
    np.testing.assert_allclose(np.load(folder / "y.npy").ravel(), expected, 0, 1e-4 * np.abs(expected).max())
    timers: dict[str, Callable[[], float]] = {
        "peer": lambda: peer_seconds(job.peer),
        "loaded": lambda: seconds(args.oploom, "bench", graph, ops, f"--seconds={SECONDS}", "--json"),
    }
    if args.compiled:
        timers["compiled"] = lambda: seconds(args.compiled, graph)
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUNDS)]
    times = {name: statistics.median(timed[name] for timed in rounds) for name in timers}
    peer = times.pop("peer")
    ours = (f"{name} {own * 1e6:8.1f} us ({peer / own:5.2f}x)" for name, own in times.items())
    return f"{job.name:22} peer {peer * 1e6:8.1f} us  {'  '.join(ours)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--oploom", default="target/release/oploom", help="the command, which loads the ops")
    parser.add_argument("--compiled", help="this crate's example `time_graph`, which has them compiled")
    parser.add_argument("--only", default="", help="only the jobs whose name holds this")
    parser.add_argument("--keep", type=Path, help="a folder to leave each job's graph in")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        for at, job in enumerate(jobs()):
            if args.only in job.name:
                folder = (args.keep or Path(temporary)) / f"{at}-{job.op}"
                folder.mkdir(parents=True, exist_ok=True)
                print(measure(job, folder, args), flush=True)


if __name__ == "__main__":
    main()
