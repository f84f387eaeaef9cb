import numpy as np
import pytest

import oploom
from graphs import DECODER, EXAMPLES, op, tensor

CARRY = {"present": "past"}


def test_a_cache_grows_and_is_reset(load, device):
    decoder = load(DECODER, device=device).stateful(CARRY)
    assert decoder.read("past").shape == (1, 0)
    for token in range(40):
        assert decoder.run({"token": [[token]]}) == {"total": [sum(range(token + 1))]}
    assert decoder.read("past").tolist() == [list(range(40))]
    decoder.reset()
    assert decoder.run({"token": [[7]]}) == {"total": [7]}


def test_carried_tensors_are_neither_inputs_nor_outputs(load):
    decoder = load(DECODER).stateful(CARRY)
    names = [[info.name for info in infos] for infos in (decoder.inputs, decoder.outputs, decoder.carried)]
    assert names == [["token"], ["total"], ["past"]] and "carries past" in repr(decoder)


def test_each_runner_has_its_own_state_and_the_model_has_none(load):
    model = load(DECODER)
    first, second = model.stateful(CARRY), model.stateful(CARRY)
    first.run({"token": [[1]]})
    assert second.run({"token": [[10]]})["total"] == 10
    assert first.run({"token": [[2]]})["total"] == 3
    assert model.run({"token": [[4]], "past": [[5]]})["total"] == 9


def test_a_first_value_is_copied(load):
    past = np.int32([[1, 2], [3, 4]])
    decoder = load(DECODER).stateful(CARRY, initial={"past": past.T})
    past[:] = 0
    assert decoder.run({"token": [[10], [20]]})["total"].tolist() == [14, 26]
    decoder.reset()
    assert decoder.read("past").tolist() == [[1, 3], [2, 4]]


def test_a_failed_run_leaves_the_cache(load):
    decoder = load(DECODER).stateful(CARRY)
    decoder.run({"token": [[1]]})
    with pytest.raises(oploom.InvalidError, match="size b"):
        decoder.run({"token": [[1], [2]]})
    assert decoder.read("past").tolist() == [[1]]


def echo(past):
    operators = [op("neg", "present", input="past"), op("neg", "y", input="x")]
    return {"inputs": {"past": past, "x": tensor("int32", ["n"])}, "operators": operators}


@pytest.mark.parametrize(
    ("declared", "first"),
    [
        (["batch_size", 3, "past_length", 4], (1, 3, 0, 4)),
        (["?", 3, "?", 4], (1, 3, 0, 4)),
        ([2, "batch", 4], (2, 1, 4)),
        (["n", 4], (1, 4)),
        (["length", 4], (0, 4)),
    ],
)
def test_a_batch_starts_at_one_and_a_length_at_zero(load, declared, first):
    past = load(echo(tensor("int32", declared))).stateful(CARRY).read("past")
    np.testing.assert_array_equal(past, np.zeros(first, np.int32), strict=True)


def test_a_carried_input_starts_from_its_default(load):
    runner = load(echo(tensor("int32", [2], data=[1, 2]))).stateful(CARRY)
    runner.run({"x": [0]})
    assert runner.read("past").tolist() == [-1, -2]


def test_variables_last_until_they_are_reset(device):
    model = oploom.load(EXAMPLES / "count.mlir", device)
    runner = model.stateful()
    assert [each.run()["result"].item() for each in (model, model, runner, runner)] == [512, 0, 512, 0]
    runner.reset()
    assert runner.run()["result"] == 512


@pytest.mark.parametrize(
    ("carry", "initial", "message"),
    [
        ({"past": "present"}, None, "the outputs are total, present"),
        ({"present": "pest"}, None, "Did you mean 'past'"),
        ({"present": "past", "total": "past"}, None, "two outputs"),
        ({"total": "past"}, None, r"past must be i32\[\?,\?\], but total is i32\[\?\]"),
        (CARRY, {"token": [[1]]}, "the carried inputs are past"),
        (CARRY, {"past": np.zeros((1, 0))}, "int32"),
        (CARRY, {"past": [1]}, "its first value"),
    ],
)
def test_a_wrong_carry(load, carry, initial, message):
    with pytest.raises(ValueError, match=message):
        load(DECODER).stateful(carry, initial)


def test_only_a_carried_input_can_be_read(load):
    with pytest.raises(oploom.UsageError, match="the carried inputs are past"):
        load(DECODER).stateful(CARRY).read("present")
