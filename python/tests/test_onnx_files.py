"""The forms in which exporters write a model, and the ways in which a file goes wrong."""

import ml_dtypes
import numpy as np
import onnx
import pytest
from models import FLOAT, INT64, constants, model, node, typed, untyped
from onnx import TensorProto, helper, numpy_helper

import oploom

X = np.float32([[1, 2], [3, 4]])
WEIGHTS = np.arange(2 * 20_000, dtype="f4").reshape(2, -1)  # Enough to be mapped.


@pytest.fixture
def save(tmp_path):
    def save(proto, name="model.onnx", **options):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        onnx.save(proto, path, **options)
        return path

    return save


def product(name="w"):
    weights = [numpy_helper.from_array(WEIGHTS, name)]
    return model([node("MatMul", ["x", name], ["y"])], [typed("x", FLOAT, ["n", 2])], untyped("y"), weights)


def external(save, name="model.onnx", **entries):
    path = save(product(), name, save_as_external_data=True, location="weights.bin")
    proto = onnx.load(path, load_external_data=False)
    for entry in proto.graph.initializer[0].external_data:
        entry.value = entries.get(entry.key, entry.value)
    path.write_bytes(proto.SerializeToString())
    return path


def passed_through(save, tensor):
    return oploom.load(save(model([node("Identity", ["w"], ["y"])], [], untyped("y"), [tensor]))).run({})["y"]


@pytest.mark.parametrize(
    "dtype",
    ["f4", "f2", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "bool"]
    + [ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2, ml_dtypes.int4, ml_dtypes.uint4],
)
def test_a_tensor_may_be_raw_or_in_its_typed_field(save, dtype):
    array = np.array([[-3, 0, 7]]).astype(dtype)
    in_field = helper.make_tensor("w", helper.np_dtype_to_tensor_dtype(array.dtype), array.shape, array)
    assert not in_field.raw_data
    for tensor in numpy_helper.from_array(array, "w"), in_field:
        found = passed_through(save, tensor)
        assert (found.dtype, found.tolist()) == (array.dtype, array.tolist())


@pytest.mark.parametrize("indices", [[1, 5], [[0, 1], [1, 2]]])
def test_a_sparse_tensor_gets_its_zeros(save, indices):
    proto = model([node("Identity", ["w"], ["y"])], [], untyped("y"))
    proto.graph.sparse_initializer.append(
        helper.make_sparse_tensor(*constants(w=np.float32([7, 9]), i=indices), [2, 3])
    )
    assert oploom.load(save(proto)).run({})["y"].tolist() == [[0, 7, 0], [0, 0, 9]]


@pytest.mark.parametrize("name", ["w", "ww", "www", "wwww"])
def test_weights_may_start_at_any_byte(save, device, name):
    assert np.array_equal(oploom.load(save(product(name)), device=device).run({"x": X})["y"], X @ WEIGHTS)


def test_an_old_file_lists_its_initializers_as_inputs_and_has_attributes_for_inputs(save):
    nodes = [node("Add", ["x", "b"], ["sum"]), node("Unsqueeze", ["sum"], ["y"], axes=[0])]
    inputs = [typed("b", FLOAT, [2]), typed("x", FLOAT, [2, 2])]
    loaded = oploom.load(save(model(nodes, inputs, untyped("y"), constants(b=np.float32([10, 20])), 7, ir_version=3)))
    assert [info.name for info in loaded.inputs] == ["x"]
    assert loaded.run({"x": X})["y"].tolist() == [[[11, 22], [13, 24]]]


@pytest.mark.parametrize("shape", [["n", 2], [None, 2], [-1, 2], [0, 2], ["n", "n"], None])
def test_every_spelling_of_an_unknown_size(save, shape):
    loaded = oploom.load(save(model([node("Neg", ["x"], ["y"])], [typed("x", FLOAT, shape)], untyped("y"))))
    for rows in 2, 3, 0, 40:
        assert loaded.run({"x": np.ones((rows, 2), "f4")})["y"].tolist() == [[-1, -1]] * rows


def test_an_output_shows_its_declared_shape_but_is_not_held_to_it(save):
    nodes = [node("Reshape", ["x", "shape"], ["y"])]
    inputs = [typed("x", FLOAT, ["n"]), typed("shape", INT64, [None])]
    loaded = oploom.load(save(model(nodes, inputs, [typed("y", FLOAT, ["rows", 1])])))
    assert list(loaded.outputs[0].shape) == ["rows", 1]
    assert loaded.run({"x": X.ravel(), "shape": np.int64([2, 2])})["y"].tolist() == X.tolist()


def test_nodes_may_be_in_any_order_and_leave_operands_out(save):
    nodes = [node("Dropout", ["clipped", "", ""], ["y", ""]), node("Clip", ["x", "", "most"], ["clipped"])]
    proto = model(nodes, [typed("x", FLOAT, [2, 2])], untyped("y"), constants(most=np.float32(2.5)))
    assert oploom.load(save(proto)).run({"x": X})["y"].tolist() == [[1, 2], [2.5, 2.5]]


def test_the_opset_picks_an_ops_version(save):
    def softmax(opset):
        proto = model([node("Softmax", ["x"], ["y"], axis=0)], [typed("x")], untyped("y"), opset=opset)
        return oploom.load(save(proto)).run({"x": 0 * X})["y"][0, 0]

    assert (softmax(11), softmax(13)) == (0.25, 0.5)
    with pytest.warns(UserWarning, match="opset 99"):
        assert softmax(99) == 0.5


def test_external_data(save, device):
    assert np.array_equal(oploom.load(external(save), device=device).run({"x": X})["y"], X @ WEIGHTS)


def test_a_hugging_face_cache_is_links_into_one_folder(save, tmp_path):
    path, snapshot = external(save, "blobs/a"), tmp_path / "snapshots/main/onnx"
    (tmp_path / "blobs/weights.bin").rename(tmp_path / "blobs/b")
    snapshot.mkdir(parents=True)
    (snapshot / "model.onnx").symlink_to(path)
    (snapshot / "weights.bin").symlink_to("../../../blobs/b")
    assert np.array_equal(oploom.load(snapshot / "model.onnx").run({"x": X})["y"], X @ WEIGHTS)


@pytest.mark.parametrize("location", ["../secret", "{}/secret", "link", "folder/secret"])
def test_external_data_stays_in_the_models_folder(save, tmp_path, location):
    path = external(save, "model/model.onnx", location=location.format(tmp_path))
    (path.parent / "weights.bin").rename(tmp_path / "secret")
    (path.parent / "link").symlink_to(tmp_path / "secret")
    (path.parent / "folder").symlink_to(tmp_path)
    with pytest.raises(oploom.InvalidError, match="in or below the model's folder"):
        oploom.load(path)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"offset": "4"}, "may be cut short"),
        ({"offset": str(2**64 - 1)}, "may be cut short"),
        ({"offset": "-1"}, "no count of bytes"),
        ({"length": "8"}, "its external data has 8"),
        ({"location": "gone.bin"}, "gone.bin: the file is missing"),
    ],
)
def test_external_data_is_checked(save, entries, message):
    with pytest.raises(oploom.Error, match=f"initializer w: .*{message}"):
        oploom.load(external(save, **entries))


@pytest.mark.parametrize("name", ["model.onnx", "weights.bin"])
def test_a_git_lfs_pointer_is_named(save, name):
    path = external(save)
    (path.parent / name).write_text("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n")
    with pytest.raises(oploom.InvalidError, match="Git LFS pointer"):
        oploom.load(path)


def test_a_file_that_is_cut_short_anywhere_says_so():
    whole = model([node("Neg", ["x"], ["y"])], [typed("x")], untyped("y")).SerializeToString()
    for length in range(len(whole)):
        with pytest.raises(oploom.InvalidError, match="cut short|is empty"):
            oploom.InferenceSession(whole[:length])


def test_unsupported_ops_are_all_listed_and_a_spec_supplies_one(save, tmp_path):
    nodes = [node("Twice", ["x"], [name], domain="my.ops") for name in "yz"]
    proto = model([*nodes, node("Det", ["x"], ["d"])], [typed("x")], untyped("y"), domains=["my.ops"])
    with pytest.raises(oploom.UnsupportedError, match="--ops") as caught:
        oploom.load(save(proto))
    assert [fault.op for fault in caught.value.diagnostics] == ["my_ops.Twice", "onnx.Det"]

    del proto.graph.node[2]
    (tmp_path / "my_ops").mkdir()
    spec = "op: Twice\nsummary: Doubles.\ninputs: {x: {type: f32}}\noutputs: {y: {type: f32}}\ncompute: y = 2 * x;"
    (tmp_path / "my_ops/twice.yaml").write_text(spec)
    assert oploom.load(save(proto), ops=tmp_path / "my_ops").run({"x": X})["y"].tolist() == (2 * X).tolist()


@pytest.mark.parametrize(
    ("nodes", "kind", "message"),
    [
        ([node("Cast", ["x"], ["y"], to=TensorProto.DOUBLE)], oploom.UnsupportedError, "double is not implemented"),
        ([node("Neg", ["z"], ["y"], name="first")], oploom.InvalidError, r"node 0 \(first\): z is used, but nothing"),
        ([node("Neg", ["z"], ["y"]), node("Neg", ["y"], ["z"])], oploom.InvalidError, "cycle"),
        ([node("Neg", ["x"], ["y"]), node("Abs", ["x"], ["y"])], oploom.InvalidError, "y is defined twice"),
        ([node("Neg", ["x"], ["y"], speed=1)], oploom.InvalidError, "no attribute speed"),
    ],
)
def test_a_bad_node_is_named(save, nodes, kind, message):
    with pytest.raises(kind, match=message):
        oploom.load(save(model(nodes, [typed("x")], untyped("y"))))


def test_a_rule_that_only_a_run_breaks_names_its_node(save):
    with pytest.raises(oploom.InvalidError, match="node 0: for y: .*K is 3"):
        proto = model([node("MatMul", ["x", "w"], ["y"])], [typed("x")], untyped("y"), constants(w=X))
        oploom.load(save(proto)).run({"x": np.ones((1, 3), "f4")})
