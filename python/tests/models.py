"""Small ONNX models."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

node = helper.make_node
FLOAT, INT64, BOOL = TensorProto.FLOAT, TensorProto.INT64, TensorProto.BOOL


def typed(name, element=FLOAT, shape=None):
    return helper.make_tensor_value_info(name, element, shape)


def untyped(*names):
    return [helper.make_empty_tensor_value_info(name) for name in names]


def constants(**arrays):
    return [numpy_helper.from_array(np.asarray(array), name) for name, array in arrays.items()]


def graph(nodes, inputs, outputs, initializers=()):
    return helper.make_graph(nodes, "graph", inputs, outputs, initializers)


def model(nodes, inputs, outputs, initializers=(), opset=21, domains=(), **fields):
    opsets = [helper.make_opsetid("", opset), *(helper.make_opsetid(domain, 1) for domain in domains)]
    fields.setdefault("ir_version", 10)
    return helper.make_model(graph(nodes, inputs, outputs, initializers), opset_imports=opsets, **fields)
