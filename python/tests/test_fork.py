import os

import pytest

from graphs import EXAMPLES, PRODUCT

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")

START = """
    import signal

    def is_right(model, rows):
        return (model.run({"x": np.ones((rows, 256), np.float32)})["y"] == 256).all()

    def in_child(check):
        if child := os.fork():
            return os.waitpid(child, 0)[1] == 0
        signal.alarm(120)  # So that a child that hangs does not outlive the test.
        sys.exit(0 if check() else 1)
"""


def test_a_child_runs_the_model(write, script):
    program = """
    model = oploom.load(sys.argv[1], threads=2)
    assert is_right(model, 256)
    print(in_child(lambda: is_right(model, 256) and in_child(lambda: is_right(model, 7))), is_right(model, 256))
    """
    assert script(START + program, write(PRODUCT)) == "True True"


def test_a_fork_while_other_threads_plan_and_run(write, script):
    program = """
    model, counter, done = oploom.load(sys.argv[1]), oploom.load(sys.argv[2]), False

    def plan_and_run():
        global model
        while not done:
            model = oploom.load(sys.argv[1])
            is_right(model, 64)

    def count():
        while not done:
            counter.run()

    for work in plan_and_run, count:
        threading.Thread(target=work).start()
    check = lambda: os._exit(0 if is_right(model, 64) and counter.run()["result"].item() in (0, 512) else 1)
    try:
        print(all(in_child(check) for _ in range(20)))
    finally:
        done = True
    """
    assert script(START + program, write(PRODUCT), EXAMPLES / "count.mlir") == "True"


def test_a_fork_during_the_first_run_of_a_process(script):
    program = """
    def fork_during_the_first_run():
        model = oploom.load(sys.argv[1])
        sys.setswitchinterval(1e-6)
        threading.Thread(target=model.run).start()
        os._exit(0 if all(in_child(lambda: os._exit(len(model.run()) - 1)) for _ in range(3)) else 1)

    print(all(in_child(fork_during_the_first_run) for _ in range(30)))
    """
    assert script(START + program, EXAMPLES / "count.mlir") == "True"


def test_a_child_is_refused_its_parents_vulkan(write, script, vulkan):
    program = """
    models = [oploom.load(sys.argv[1], "vulkan")]
    assert is_right(models[0], 4)

    def check():
        for act in lambda: is_right(models[0], 4), lambda: oploom.load(sys.argv[1], "vulkan"):
            try:
                act()
            except oploom.UnsupportedError as error:
                print(error.code)
        models.clear()
        return is_right(oploom.load(sys.argv[1]), 4)

    print(in_child(check), is_right(models[0], 4))
    """
    assert script(START + program, write(PRODUCT)).split() == ["forked-process", "forked-process", "True", "True"]


def test_a_child_may_be_the_first_to_use_vulkan(write, script, vulkan):
    program = """
    assert is_right(oploom.load(sys.argv[1]), 64)
    print(in_child(lambda: is_right(oploom.load(sys.argv[1], "vulkan"), 4)))
    """
    assert script(START + program, write(PRODUCT)) == "True"
