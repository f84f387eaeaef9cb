"""Holds functions, branches, loops, scans and sizes that rest on data to ONNX Runtime's results."""

import numpy as np
import onnxruntime
import pytest
from models import BOOL, FLOAT, INT64, constants, graph, model, node, typed, untyped
from onnx import AttributeProto, helper

import oploom

FLAG, COUNT = typed("flag", BOOL, []), typed("count", INT64, [])
X = typed("x", FLOAT, ["rows", "columns"])
TURN = [typed("turn", INT64, []), typed("on", BOOL, [])]


def matrix(rows, columns):
    return np.random.default_rng(rows).integers(-3, 4, (rows, columns)).astype("f4")


@pytest.fixture
def check(device, tmp_path):
    """Runs a model on each feed in turn, so that later ones meet the programs of earlier ones."""

    def check(proto, *feeds):
        path = tmp_path / "model.onnx"
        path.write_bytes(proto.SerializeToString())
        ours, theirs = oploom.load(path, device=device), onnxruntime.InferenceSession(path)
        for feed in feeds:
            feed = {name: np.asarray(value) for name, value in feed.items()}
            for found, wanted in zip(ours.run(feed).values(), theirs.run(None, feed), strict=True):
                np.testing.assert_array_equal(found, wanted, strict=True)

    return check


def branch(condition, output, yes, no):
    sides = [graph(nodes, [], untyped(nodes[-1].output[0])) for nodes in (yes, no)]
    return node("If", [condition], [output], then_branch=sides[0], else_branch=sides[1])


def test_the_sides_of_a_branch_may_differ_in_shape(check):
    nodes = [branch("flag", "y", [node("Transpose", ["x"], ["a"])], [node("ReduceSum", ["x"], ["b"], keepdims=0)])]
    feeds = [{"flag": flag, "x": matrix(rows, 3)} for rows in (2, 5) for flag in (True, False)]
    check(model(nodes, [FLAG, X], untyped("y")), *feeds)


def test_a_branch_on_a_shape_may_give_a_shape(check):
    nodes = [
        node("Size", ["x"], ["size"]),
        node("Greater", ["size", "six"], ["is_large"]),
        branch("is_large", "shape", [node("Identity", ["flat"], ["a"])], [node("Shape", ["x"], ["b"])]),
        node("Reshape", ["x", "shape"], ["y"]),
    ]
    check(
        model(nodes, [X], untyped("y"), constants(six=6, flat=[-1])), *({"x": matrix(rows, 3)} for rows in (2, 3, 4, 2))
    )


def test_a_branch_on_data_with_a_size_that_rests_on_data_inside(check):
    nodes = [
        node("ReduceSum", ["x"], ["total"], keepdims=0),
        node("Greater", ["total", "zero"], ["is_positive"]),
        branch("is_positive", "negated", [node("Neg", ["x"], ["a"])], [node("Relu", ["x"], ["b"])]),
        branch("flag", "y", [node("NonZero", ["negated"], ["c"])], [node("Shape", ["negated"], ["d"])]),
    ]
    feeds = [{"flag": flag, "x": sign * matrix(9, 9)} for flag in (True, False) for sign in (1, -1)]
    check(model(nodes, [FLAG, X], untyped("y"), constants(zero=np.float32(0))), *feeds)


def test_a_size_may_be_computed_on_the_device(check):
    nodes = [
        node("ReduceL1", ["x"], ["total"], keepdims=0),
        node("Cast", ["total"], ["length"], to=INT64),
        node("Range", ["zero", "length", "one"], ["steps"]),
        node("Unsqueeze", ["length", "first"], ["listed"]),
        node("Concat", ["listed", "two"], ["shape"], axis=0),
        node("Expand", ["total", "shape"], ["y"]),
    ]
    proto = model(nodes, [X], untyped("steps", "y"), constants(zero=0, one=1, first=[0], two=[2]))
    check(proto, *({"x": matrix(rows, 5)} for rows in (3, 4, 0, 30)))


def test_a_loop_may_grow_what_it_carries_and_stop_by_its_condition(check):
    steps = [
        node("Concat", ["all", "x"], ["more"], axis=0),
        node("Less", ["turn", "three"], ["goes_on"]),
        node("ReduceSum", ["more"], ["total"], keepdims=0),
    ]
    body = graph(steps, [*TURN, typed("all")], [typed("goes_on", BOOL), typed("more"), typed("total", FLOAT, [])])
    loop = node("Loop", ["count", "flag", "x"], ["y", "totals"], body=body)
    proto = model([loop], [COUNT, FLAG, X], untyped("y", "totals"), constants(three=3))
    cases = (2, True), (9, True), (9, False), (0, True)
    check(proto, *({"count": count, "flag": flag, "x": matrix(2, 3)} for count, flag in cases))


def test_a_loop_in_a_loop_reads_names_from_both_levels(check):
    steps = [node("Add", ["sum", "x"], ["added"]), node("Identity", ["still"], ["again"])]
    inner = graph(steps, [typed("step", INT64, []), typed("still", BOOL, []), typed("sum")], untyped("again", "added"))
    steps = [node("Loop", ["turn", "", "all"], ["more"], body=inner), node("Identity", ["on"], ["goes_on"])]
    outer = graph(steps, [*TURN, typed("all")], untyped("goes_on", "more"))
    proto = model([node("Loop", ["four", "", "x"], ["y"], body=outer)], [X], untyped("y"), constants(four=4))
    check(proto, {"x": matrix(2, 3)})


def test_a_scan_takes_axes_and_directions(check):
    steps = [node("Add", ["sum", "column"], ["added"]), node("Neg", ["added"], ["negated"])]
    body = graph(steps, [typed("sum"), typed("column")], untyped("added", "negated"))
    along = {
        "scan_input_axes": [-1],
        "scan_input_directions": [1],
        "scan_output_axes": [1],
        "scan_output_directions": [1],
    }
    scan = node("Scan", ["first", "x"], ["total", "y"], body=body, num_scan_inputs=1, **along)
    check(model([scan], [X], untyped("total", "y"), constants(first=np.float32([10, 20]))), {"x": matrix(2, 5)})


def function(name, nodes, **options):
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("own", 1)]
    return helper.make_function("own", name, ["a"], ["b"], nodes, opsets, **options)


def test_functions_call_functions_and_pass_attributes_on(check):
    leaky = node("LeakyRelu", ["a"], ["b"])
    leaky.attribute.append(AttributeProto(name="alpha", ref_attr_name="slope", type=AttributeProto.FLOAT))
    calls = [node("Leaky", ["a"], ["c"], domain="own"), node("Leaky", ["c"], ["b"], domain="own", slope=3.0)]
    functions = [
        function("Leaky", [leaky], attribute_protos=[helper.make_attribute("slope", 0.5)]),
        function("Both", calls),
    ]
    proto = model([node("Both", ["x"], ["y"], domain="own")], [X], [typed("y")], domains=["own"], functions=functions)
    check(proto, {"x": matrix(3, 3)})


@pytest.mark.parametrize("is_recursive", [True, False])
def test_functions_that_would_never_be_written_out_are_refused(is_recursive):
    def doubling(level):
        callee = f"F{level if is_recursive else level + 1}"
        return function(
            f"F{level}", [node(callee, ["a"], ["c"], domain="own"), node(callee, ["c"], ["b"], domain="own")]
        )

    functions = [*map(doubling, range(60)), function("F60", [node("Neg", ["a"], ["b"])])]
    proto = model([node("F0", ["x"], ["y"], domain="own")], [X], untyped("y"), domains=["own"], functions=functions)
    with pytest.raises(oploom.UnsupportedError, match="nesting=" if is_recursive else "ops="):
        oploom.InferenceSession(proto.SerializeToString())


def test_an_endless_loop_is_stopped():
    body = graph([], [*TURN, typed("all")], untyped("on", "all"))
    proto = model([node("Loop", ["", "", "x"], ["y"], body=body)], [X], untyped("y"))
    with pytest.raises(oploom.UnsupportedError, match="loop-turns"):
        oploom.InferenceSession(proto.SerializeToString()).run(None, {"x": matrix(1, 1)})


def test_a_side_that_is_never_taken_need_not_suit_the_sizes():
    sides = [node("Squeeze", ["x", "last"], ["a"])], [node("Identity", ["x"], ["b"])]
    proto = model([branch("flag", "y", *sides)], [FLAG, typed("x", FLOAT, [2, 3])], untyped("y"), constants(last=[1]))
    (y,) = oploom.InferenceSession(proto.SerializeToString()).run(None, {"flag": np.array(False), "x": matrix(2, 3)})
    assert np.array_equal(y, matrix(2, 3))


def test_random_ops_differ_by_node_and_by_run_unless_they_have_a_seed():
    nodes = [node("RandomNormalLike", ["x"], [name], mean=3.0, scale=2.0) for name in "ab"]
    nodes.append(node("RandomUniformLike", ["x"], ["seeded"], seed=7.0))
    session = oploom.InferenceSession(model(nodes, [X], untyped("a", "b", "seeded")).SerializeToString())
    first, second = (session.run(None, {"x": matrix(500, 400)}) for _ in range(2))
    assert np.array_equal(first[2], second[2])
    # Each bound is over ten standard errors.
    assert abs(first[0].mean() - 3) < 0.05 and abs(first[0].std() - 2) < 0.05 and abs(first[2].mean() - 0.5) < 0.01
    draws = [draw.ravel() for draw in (*first, second[0], np.roll(first[0], 1))]
    assert np.abs(np.corrcoef(draws) - np.eye(5)).max() < 0.03
