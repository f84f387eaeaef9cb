import gc
import mmap
import sys
import tracemalloc

import ml_dtypes
import numpy as np
import pytest

import oploom
from graphs import NEGATE, cast, op, tensor, unary

BASE = np.arange(48, dtype=np.float32).reshape(6, 8)


def field_of(dtype):
    records = np.zeros(BASE.shape, dtype)
    records["value"] = BASE
    return records["value"]


LAYOUTS = {
    "dense": BASE,
    "transposed": BASE.T,
    "gapped": BASE[1::2, 2::3],
    "reversed": BASE[::-1, ::-2],
    "broadcast": np.broadcast_to(BASE[2], (5, 8)),
    "overlapping": np.lib.stride_tricks.sliding_window_view(BASE[0], 3),
    "read-only": np.frombuffer(BASE.tobytes(), np.float32).reshape(6, 8),
    "empty": BASE[:0, ::-1],
    "unaligned": np.frombuffer(b"\0" + BASE.tobytes(), np.float32, offset=1).reshape(6, 8),
    "byte-swapped": BASE.astype(">f4"),
    "packed field": field_of([("value", "f4"), ("flag", "u1")]),
    "subclass": BASE.view(np.recarray),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_any_layout_gives_the_same_values(load, device, name):
    x = LAYOUTS[name]
    np.testing.assert_array_equal(load(NEGATE, device=device).run({"x": x})["y"], -np.float32(x), strict=True)


@pytest.mark.parametrize("x", [np.array(3, np.float32), np.float32(3), 3, 3.0])
def test_scalars(load, x):
    y = load(unary("neg", "float32", [])).run({"x": x})["y"]
    assert (type(y), y.shape, y.dtype, y) == (np.ndarray, (), np.float32, -3)


def test_lists_are_converted_only_if_no_integer_changes(load):
    model = load(cast("int8", "int8", ["n"]))
    assert model.run({"x": [1, -128]})["y"].tolist() == [1, -128]
    assert model.run({"x": []})["y"].shape == (0,)
    for wrong in [128], [1.5], [float("nan")], [1 << 80], ["1"], [[1], [2, 3]], None:
        with pytest.raises(oploom.InvalidError, match=r"x: int8\[n\]"):
            model.run({"x": wrong})


@pytest.mark.parametrize("name", "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 float32".split())
def test_numpys_own_types(load, name):
    x = np.array([0, 1, 127], name)
    np.testing.assert_array_equal(load(cast(name, name, [3])).run({"x": x})["y"], x, strict=True)


def test_another_name_for_a_type_will_do(load):
    assert load(unary("neg", "int64", [1])).run({"x": np.array([5], np.longlong)})["y"] == -5


@pytest.mark.parametrize(
    ("name", "dtype", "values"),
    [
        ("bfloat16", ml_dtypes.bfloat16, [-1.5, 2.0**100]),
        ("float8e4m3", ml_dtypes.float8_e4m3fn, [-1.5, 448]),
        ("float8e5m2", ml_dtypes.float8_e5m2, [-1.5, 57344]),
        ("int4", ml_dtypes.int4, [-8, 7]),
        ("uint4", ml_dtypes.uint4, [0, 15]),
    ],
)
def test_the_types_of_ml_dtypes(load, name, dtype, values):
    x = np.array(values, dtype)
    assert load(cast(name, "float32", [2])).run({"x": x})["y"].tolist() == values
    y = load(cast("float32", name, [2])).run({"x": np.float32(values)})["y"]
    assert (y.dtype, y.tobytes()) == (x.dtype, x.tobytes())
    with pytest.raises(oploom.InvalidError, match=name):
        load(cast(name, name, [2])).run({"x": x.view(f"u{x.itemsize}")})


def test_without_ml_dtypes_the_error_names_it(write, script):
    program = """
        sys.modules["ml_dtypes"] = None
        try:
            oploom.load(sys.argv[1])
        except oploom.UnsupportedError as error:
            print(error)
    """
    assert "pip install ml_dtypes" in script(program, write(cast("bfloat16", "bfloat16", [2])))


def test_bools_are_checked_but_not_the_gaps_between_them(load):
    model = load(cast("bool", "int32", ["n"]))
    x = np.uint8([1, 2, 0, 255, 1]).view(bool)
    assert model.run({"x": x[::2]})["y"].tolist() == [1, 0, 1]
    with pytest.raises(oploom.InvalidError, match="input x: 2 is not a value of type bool"):
        model.run({"x": x})


def test_48_bit_integers_are_checked(load):
    model = load(cast("int48", "int48", [1]))
    assert model.run({"x": np.int64([-(1 << 47)])})["y"] == -(1 << 47)
    with pytest.raises(oploom.InvalidError, match="i48"):
        model.run({"x": np.int64([1 << 47])})


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the process's page faults")
def test_an_input_is_not_copied(load):
    import resource

    picks = tensor("int32", [1], data=[5], constant=True)
    gather = op("gather", "y", input="x", indices="picks")
    model = load({"inputs": {"x": tensor("float32", ["n"]), "picks": picks}, "operators": [gather]}, threads=1)
    # No page of this is there until it is read, and a copy would read them all.
    memory = mmap.mmap(-1, 256 << 20)
    x = np.frombuffer(memory, np.float32)[::-1]
    x[5] = 7
    model.run({"x": np.zeros(10_000, np.float32)[::-1]})
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
    assert model.run({"x": x})["y"] == 7
    assert resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before < len(memory) / mmap.PAGESIZE / 100


def test_an_output_owns_its_tensor(load):
    model, x = load(NEGATE), np.ones((1000, 1000), np.float32)
    tracemalloc.start()
    y = model.run({"x": x})["y"]
    allocated_by_numpy = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert allocated_by_numpy < y.nbytes / 10 and type(y.base).__name__ == "Tensor"
    assert y.flags.writeable and y.flags.c_contiguous and y.flags.aligned
    row = y[-1]
    del model, y
    gc.collect()
    assert (row == -1).all()


def test_a_run_keeps_no_references(load):
    model, x = load(NEGATE), BASE.copy()
    before = sys.getrefcount(x), sys.getrefcount(x.dtype)
    owner, unshared = model.run({"x": x})["y"].base, object()
    after = sys.getrefcount(x), sys.getrefcount(x.dtype)
    counts = sys.getrefcount(owner), sys.getrefcount(unshared)
    assert after == before and counts[0] == counts[1]
