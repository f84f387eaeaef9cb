import numpy as np
import pytest

import oploom
from graphs import EXAMPLES, NEGATE, SCALE, op, tensor


def test_outputs_come_by_name_in_the_graphs_order(load, device):
    outputs = load(SCALE, device=device).run({"scale": np.float32([2, 3]), "x": np.float32([[1, 2]])})
    assert [(name, array.tolist()) for name, array in outputs.items()] == [
        ("scaled", [[2, 6]]),
        ("negated", [[-1, -2]]),
    ]


def test_an_input_with_a_default_may_be_left_out(load):
    assert load(SCALE).run({"x": np.float32([[1, 2]])})["scaled"].tolist() == [[10, 200]]


def test_sizes_may_change_and_later_runs_leave_outputs_alone(load, device):
    model = load(NEGATE, device=device)
    inputs = [np.full((rows, 3), at, np.float32) for at, rows in enumerate([2, 2, 40, 0, 1, 2])]
    outputs = [model.run({"x": x})["y"] for x in inputs]
    del model
    for x, y in zip(inputs, outputs, strict=True):
        np.testing.assert_array_equal(y, -x, strict=True)


def test_a_model_shows_its_tensors(load):
    model = load(SCALE, threads=1)
    assert [(info.name, info.dtype, info.shape, info.has_default) for info in model.inputs] == [
        ("x", np.float32, ("n", 2), False),
        ("scale", np.float32, (2,), True),
    ]
    assert [(info.name, info.shape) for info in model.outputs] == [("scaled", (None, 2)), ("negated", (None, 2))]
    for part in "graph0.json", "1 threads", "x: float32[n, 2]", "scale: float32[2] (has a default)", "output scaled":
        assert part in repr(model)


def test_the_repr_of_a_wide_model_is_short(load):
    inputs = {f"x{at}": tensor("int32", [1]) for at in range(63)}
    text = repr(load({"inputs": inputs, "operators": [op("neg", f"y{name}", input=name) for name in inputs]}))
    assert "57 more" in text and text.count("\n") < 20


@pytest.mark.parametrize("kind", [str, lambda path: path])
def test_other_formats_load_by_any_kind_of_path(kind):
    (output,) = oploom.load(kind(EXAMPLES / "upscale.mlir")).run().values()
    assert output.shape == (1, 4, 4, 1)


def test_a_default_keeps_its_strides():
    assert oploom.load(EXAMPLES / "broadcast.json").run()["sum"].tolist() == [[11, 21, 31], [14, 24, 34]]


def test_a_vulkan_device_can_be_chosen_by_number(load, vulkan):
    assert load(NEGATE, device="vulkan:0").run({"x": np.float32([[1]])})["y"] == -1
    with pytest.raises(oploom.Error, match="999"):
        load(NEGATE, device="vulkan:999")
