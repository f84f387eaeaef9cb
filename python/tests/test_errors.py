import pickle

import numpy as np
import pytest

import oploom
from graphs import NEGATE, SCALE, op, tensor, unary

X = np.float32([[1, 2]])


@pytest.mark.parametrize(
    ("inputs", "kind", "code", "message"),
    [
        ({"x": X, "scales": X}, oploom.UsageError, "unknown-tensor", "inputs are x, scale. Did you mean 'scale'"),
        ({0: X}, oploom.UsageError, "unknown-tensor", "no input 0"),
        ({}, oploom.UsageError, "input-needed", "missing: x: float32[n, 2]"),
        ({"x": np.float64(X)}, oploom.InvalidError, "input-mismatch", "x: float32[n, 2], but it is float64[1, 2]"),
        ({"x": np.int32(X)}, oploom.InvalidError, "input-mismatch", ".astype('float32')"),
        ({"x": X.astype(object)}, oploom.InvalidError, "input-mismatch", "x: float32[n, 2]"),
        ({"x": "text"}, oploom.InvalidError, "input-mismatch", "x: float32[n, 2]"),
        ({"x": X.T}, oploom.InvalidError, "input-mismatch", "x must be f32[?,2], but it is f32[2,1]"),
        ({"x": X[0]}, oploom.InvalidError, "input-mismatch", "x must be f32[?,2], but it is f32[2]"),
    ],
)
def test_a_wrong_input_is_told_what_was_expected(load, inputs, kind, code, message):
    model = load(SCALE)
    with pytest.raises(kind) as caught:
        model.run(inputs)
    assert isinstance(caught.value, ValueError) and caught.value.code == code and message in str(caught.value)
    assert model.run({"x": X})["negated"].tolist() == [[-1, -2]]


def test_inputs_must_have_names(load):
    with pytest.raises(TypeError, match=r"by name \(x, scale\)"):
        load(SCALE).run([X])


def test_a_missing_file_or_folder(tmp_path, write):
    with pytest.raises(FileNotFoundError, match="absent.json"):
        oploom.load(tmp_path / "absent.json")
    with pytest.raises(FileNotFoundError, match="absent"):
        oploom.load(write(NEGATE), ops=tmp_path / "absent")


@pytest.mark.parametrize("options", [{"device": "cuda"}, {"device": "vulkan:"}, {"threads": 0}, {"threads": -1}])
def test_wrong_options(load, options):
    with pytest.raises(oploom.UsageError, match="must be"):
        load(NEGATE, **options)


def test_a_broken_rule_has_its_place(write):
    path = write(unary("softmax", "float32", [2], axis=3))
    with pytest.raises(oploom.InvalidError) as caught:
        oploom.load(path)
    first = caught.value.diagnostics[0]
    assert str(caught.value).startswith(f"{path}:{first.line}:{first.column}: webnn.softmax: ")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), copy.diagnostics) == (caught.type, str(caught.value), caught.value.diagnostics)


@pytest.mark.parametrize("extension", ["json", "tosa", "mlir", "spv", "spvasm", "vgf", "txt"])
def test_a_file_of_junk(tmp_path, extension):
    path = tmp_path / f"junk.{extension}"
    path.write_bytes(b"\x01junk" * 20)
    with pytest.raises(oploom.UsageError if extension == "txt" else oploom.InvalidError, match="junk"):
        oploom.load(path)


def test_an_op_that_is_not_implemented(load):
    with pytest.raises(NotImplementedError, match="mine.absent") as caught:
        load(unary("mine.absent", "float32", [2]))
    assert (caught.type, caught.value.code) == (oploom.UnsupportedError, "unknown-op")


def test_an_undefined_result(load, device):
    inputs = {"values": tensor("int32", [1, 2, 1], data=[5, 6]), "indices": tensor("int32", [1, 1])}
    gather = op("tosa.gather", "y", values="values", indices="indices")
    model = load({"inputs": inputs, "operators": [gather]}, device=device)
    with pytest.raises(oploom.UndefinedError, match="tosa.gather"):
        model.run({"indices": [[2]]})
    assert model.run({"indices": [[1]]})["y"] == 6


def test_an_output_that_cannot_be_allocated(load):
    with pytest.raises(oploom.UnsupportedError):
        load(NEGATE).run({"x": np.broadcast_to(np.float32(1), (1 << 24, 1 << 24))})


@pytest.mark.skipif(not hasattr(oploom._native, "panic_on_purpose"), reason="only a debug build panics on demand")
def test_a_panic_is_an_ordinary_exception():
    with pytest.raises(RuntimeError, match="on purpose; this is a bug in oploom") as caught:
        oploom._native.panic_on_purpose()
    assert caught.type is oploom.InternalError
