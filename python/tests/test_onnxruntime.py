import numpy as np
import onnxruntime
import pytest

import oploom
from graphs import SCALE

FEED = {"x": np.float32([[1, 2]])}


def test_a_session_gives_all_outputs_or_those_named(write):
    options = oploom.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = oploom.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = oploom.InferenceSession(write(SCALE), options, providers=["CPUExecutionProvider"])
    assert [array.tolist() for array in session.run(None, FEED)] == [[[10, 200]], [[-1, -2]]]
    assert [array.tolist() for array in session.run(["negated"], FEED)] == [[[-1, -2]]]
    with pytest.raises(ValueError, match="the outputs are scaled, negated"):
        session.run(["y"], FEED)


def test_the_number_of_threads_is_passed_on(write):
    with pytest.raises(oploom.UsageError, match="threads"):
        oploom.InferenceSession(write(SCALE), oploom.SessionOptions(intra_op_num_threads=-2))


def test_a_session_shows_its_tensors(write):
    session = oploom.InferenceSession(write(SCALE))
    assert session.get_inputs() == [oploom.NodeArg("x", "tensor(float)", ["n", 2])]
    assert session.get_overridable_initializers() == [oploom.NodeArg("scale", "tensor(float)", [2])]
    assert [arg.name for arg in session.get_outputs()] == ["scaled", "negated"]


def test_a_provider_that_oploom_lacks_is_passed_over_with_a_warning(write):
    with pytest.warns(UserWarning, match="no CUDAExecutionProvider"):
        session = oploom.InferenceSession(write(SCALE), providers=[("CUDAExecutionProvider", {"device_id": 0})])
    assert session.get_providers() == oploom.get_available_providers()[:1] == ["CPUExecutionProvider"]


def test_the_vulkan_provider(write, vulkan):
    session = oploom.InferenceSession(write(SCALE), providers=["VulkanExecutionProvider", "CPUExecutionProvider"])
    assert session.get_providers() == ["VulkanExecutionProvider"]
    assert session.run(["scaled"], FEED)[0].tolist() == [[10, 200]]


def test_bytes_that_are_no_model():
    with pytest.raises(oploom.Error):
        oploom.InferenceSession(b"\xffno model")


@pytest.mark.parametrize("name", ["GraphOptimizationLevel", "ExecutionMode"])
def test_constants_are_those_of_onnx_runtime(name):
    theirs = {key: int(value) for key, value in getattr(onnxruntime, name).__members__.items()}
    assert {each.name: each.value for each in getattr(oploom, name)} == theirs
