"""Small WebNN graphs, as the JSON of their files. The dialect `plain` is in the folder beside this file."""

from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def tensor(data_type, shape, **more):
    return {"descriptor": {"dataType": data_type, "shape": shape}, **more}


def op(name, output, **arguments):
    return {"name": name, "arguments": [{key: value} for key, value in arguments.items()], "outputs": output}


def unary(name, data_type, shape, **attributes):
    return {"inputs": {"x": tensor(data_type, shape)}, "operators": [op(name, "y", input="x", **attributes)]}


def cast(given, wanted, shape):
    return unary("plain.cast", given, shape, type=wanted)


NEGATE = unary("plain.neg", "float32", ["rows", "?"])

SCALE = {
    "inputs": {"x": tensor("float32", ["n", 2]), "scale": tensor("float32", [2], data=[10, 100])},
    "operators": [op("mul", "scaled", a="x", b="scale"), op("neg", "negated", input="x")],
    "outputs": ["scaled", "negated"],
}

# Large enough for every thread to have a share.
PRODUCT = {
    "inputs": {"x": tensor("float32", ["n", 256]), "w": tensor("float32", [256, 256], data=1, constant=True)},
    "operators": [op("matmul", "y", a="x", b="w")],
}

DECODER = {
    "inputs": {"token": tensor("int32", ["b", 1]), "past": tensor("int32", ["b", "length"])},
    "operators": [
        op("onnx.Concat", "present", inputs=["past", "token"], axis=1),
        op("reduceSum", "total", input="present", options={"axes": [1]}),
    ],
    "outputs": ["total", "present"],
}
