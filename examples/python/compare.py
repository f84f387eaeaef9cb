"""Times an ONNX model in oploom and in ONNX Runtime, and compares their results.

    pip install onnxruntime
    python compare.py model.onnx inputs.npz

`inputs.npz` has an array for each input, by name, as `numpy.savez` writes them.
"""

import argparse
import statistics
import time
from types import ModuleType
from typing import Any

import numpy as np
import onnxruntime

import oploom

ROUNDS = 3
ROUND_SECONDS = 0.5
# Idle workers spin for a while, and would take a core from the other engine.
REST_SECONDS = 0.2


def open_session(engine: ModuleType, model: str, threads: int) -> Any:
    options = engine.SessionOptions()
    options.intra_op_num_threads = threads
    return engine.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def median_seconds(session: Any, inputs: dict[str, Any]) -> float:
    times: list[float] = []
    while len(times) < 3 or sum(times) < ROUND_SECONDS:
        start = time.perf_counter()
        session.run(None, inputs)
        times.append(time.perf_counter() - start)
    time.sleep(REST_SECONDS)
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("inputs")
    parser.add_argument("--threads", type=int, default=0, help="by default, each engine chooses")
    args = parser.parse_args()

    inputs = dict(np.load(args.inputs))
    ours, theirs = (open_session(engine, args.model, args.threads) for engine in (oploom, onnxruntime))
    for output, found, wanted in zip(ours.get_outputs(), ours.run(None, inputs), theirs.run(None, inputs), strict=True):
        difference = np.abs(found.astype(np.float64) - wanted).max(initial=0)
        print(f"{output.name}: differs by up to {difference:.2g}")

    rounds = [(median_seconds(ours, inputs), median_seconds(theirs, inputs)) for _ in range(ROUNDS)]
    our_time, their_time = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"oploom {our_time * 1e3:.2f} ms, ONNX Runtime {their_time * 1e3:.2f} ms: ratio {their_time / our_time:.2f}")


if __name__ == "__main__":
    main()
