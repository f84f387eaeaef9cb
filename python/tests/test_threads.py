import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import oploom
from graphs import DECODER, EXAMPLES, PRODUCT


def at_once(work, threads=6):
    barrier = threading.Barrier(threads)

    def start(number):
        barrier.wait()
        return work(number)

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(start, range(threads)))


def test_threads_run_one_model_at_once(load, device):
    model = load(PRODUCT, device=device)

    def work(number):
        inputs = [np.full((2 + number + turn, 256), number, np.float32) for turn in range(10)]
        return all(np.array_equal(model.run({"x": x})["y"], 256 * x) for x in inputs)

    assert all(at_once(work))


def test_threads_share_a_models_variables():
    model = oploom.load(EXAMPLES / "count.mlir")
    firsts = at_once(lambda _: model.run()["result"].item())
    assert sorted(firsts) == [0, 0, 0, 0, 0, 512]


def test_threads_take_turns_at_one_state(load):
    decoder = load(DECODER).stateful({"present": "past"})
    totals = at_once(lambda _: [decoder.run({"token": [[1]]})["total"].item() for _ in range(20)])
    assert sorted(sum(totals, [])) == list(range(1, 121))


# With so long an interval, the other thread gets the GIL only when this one gives it up, which only `run` can.
DURING_A_RUN = """
    import signal
    signal.signal(signal.SIGINT, signal.default_int_handler)
    model, inputs = oploom.load(sys.argv[1], sys.argv[2]), {"x": np.ones((64, 256), np.float32)}
    model.run(inputs)
    sys.setswitchinterval(1e6)
    gate, seen = threading.Lock(), []
    gate.acquire()

    def during_a_run(act):
        threading.Thread(target=lambda: gate.acquire() and seen.append(act())).start()
        gate.release()
        for _ in range(10_000):
            model.run(inputs)
            if seen:
                return "the other thread ran"
"""


def test_a_run_releases_the_gil(write, script):
    assert script(DURING_A_RUN + "\n    print(during_a_run(int))", write(PRODUCT), "cpu") == "the other thread ran"


def test_ctrl_c_during_a_run_is_raised_after_it(write, script, device):
    program = """
    try:
        during_a_run(lambda: signal.raise_signal(signal.SIGINT))
        model.run(inputs)
    except KeyboardInterrupt:
        print("interrupted", model.run(inputs)["y"][0, 0])
    """
    assert script(DURING_A_RUN + program, write(PRODUCT), device) == "interrupted 256.0"
