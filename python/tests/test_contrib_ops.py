"""Holds the ops of `com.microsoft` to ONNX Runtime's CPU results, on models of one node."""

from pathlib import Path
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import helper, numpy_helper

import oploom

random = np.random.default_rng(0)
_ = None  # An input or an output that is left out.


class Case(NamedTuple):
    op: str
    inputs: tuple[Any, ...]
    outputs: str  # A letter for each, or `_`.
    attributes: dict[str, Any]


def case(op: str, *inputs: Any, outputs: str = "y", **attributes: Any) -> Case:
    return Case(op, inputs, outputs, attributes)


def f32(*shape: int) -> np.ndarray:
    return random.uniform(-1, 1, shape).astype("f4")


def f16(*shape: int) -> np.ndarray:
    return f32(*shape).astype("f2")


def u8(*shape: int) -> np.ndarray:
    return random.integers(0, 256, shape, "u1")


def i8(*shape: int) -> np.ndarray:
    # Larger weights can saturate ONNX Runtime's sums on AVX2.
    return random.integers(-64, 64, shape, "i1")


def i4(*shape: int) -> np.ndarray:
    return random.integers(-8, 8, shape).astype(ml_dtypes.int4)


def i32(*values: Any) -> np.ndarray:
    return np.array(values, "i4")


def i64(*values: Any) -> np.ndarray:
    return np.array(values, "i8")


def bytes_of(*shape: int, scale: float = 0.03) -> tuple[Any, ...]:
    return u8(*shape), np.float32(scale), np.uint8(120)


def n_bits(rows: np.ndarray, bits: int, block: int, zeros: str = "", bias: bool = False, flat: bool = False) -> Case:
    depth, columns = rows.shape[-1], 24
    blocks = -(-depth // block)
    scales = f32(columns, blocks).astype(rows.dtype) / 2**bits
    points = {"": _, "packed": u8(columns, -(-blocks * bits // 8)), "floats": f32(columns, blocks) + 8}[zeros]
    if flat:
        scales, points = scales.ravel(), points.ravel()
    inputs = rows, u8(columns, blocks, block * bits // 8), scales, points, _, f32(columns) if bias else _
    return case("MatMulNBits", *inputs, K=depth, N=columns, bits=bits, block_size=block)


def grouped(tokens: int, past: int, last: list[int], *extra: Any, packed: bool = False, **attributes: Any) -> Case:
    batch = len(last)
    new = [f32(batch, tokens, 64 + 32 * 2), _, _] if packed else [f32(batch, tokens, width) for width in (64, 32, 32)]
    # What a cache holds after its live tokens is not defined, so the past has zeros there.
    live = np.arange(past)[:, None] <= np.reshape(last, (-1, 1, 1, 1)) - tokens
    cache = [f32(batch, 2, past, 16) * live for _ in "kv"]
    inputs = *new, *cache, i32(*last), np.int32(max(last) + 1), *extra
    return case("GroupQueryAttention", *inputs, outputs="ykv", num_heads=4, kv_num_heads=2, **attributes)


TABLES = f32(200, 8), f32(200, 8)
QKV = f32(2, 3, 8), f32(2, 5, 8), f32(2, 5, 12)
SELF = f32(2, 3, 8), f32(2, 3, 8), f32(2, 3, 8)
PROJECTED = f32(2, 3, 6), f32(6, 24), f32(24)
EMBEDDED = i32([1, 0, 6], [2, 2, 5]), i32([0, 0, 1], [0, 1, 1]), f32(7, 8), f32(4, 8), f32(2, 8), f32(8), f32(8)
MASK = i32([1, 1, 0], [0, 1, 1])
Y = np.float32(0.05), np.uint8(100)

CASES = [
    n_bits(f32(1, 1, 1024), 4, 32),
    n_bits(f32(2, 5, 96), 4, 32, "packed", bias=True),
    n_bits(f32(3, 96), 4, 32, "packed", flat=True),
    n_bits(f32(3, 100), 4, 16, "floats"),
    n_bits(f32(3, 200), 8, 128),
    n_bits(f32(64), 8, 32, "packed"),
    n_bits(f32(3, 80), 2, 16, "packed"),
    n_bits(f16(3, 64), 4, 32),
    case("MatMulNBits", f32(3, 32), u8(5, 2, 8), f32(5, 2), _, i32(*[1, 0] * 16), K=32, N=5, block_size=16),
    grouped(5, 0, [4, 4]),
    grouped(1, 6, [6, 3], scale=0.5),
    grouped(1, 9, [4, 7], *TABLES, do_rotary=1),
    grouped(3, 4, [6], *TABLES, packed=True, do_rotary=1, rotary_interleaved=1),
    grouped(150, 0, [149], *TABLES, do_rotary=1, local_window_size=20),
    grouped(1, 6, [6], local_window_size=3, softcap=0.5),
    grouped(5, 0, [4, 2], *TABLES, do_rotary=1),
    grouped(1, 6, [6, 6], *TABLES, i64([9], [2]), f32(2, 1, 1, 7), do_rotary=1, softcap=0.5),
    grouped(3, 0, [2], *TABLES, i64([5, 1, 7]), do_rotary=1),
    grouped(3, 2, [4], _, _, _, f32(1, 4, 3, 5), f32(4)),
    grouped(3, 0, [2], smooth_softmax=1),
    grouped(3, 2, [4], causal=0),
    case("MultiHeadAttention", *QKV, num_heads=2),
    case("MultiHeadAttention", *QKV, f32(28), i32(5, 2), f32(1, 2, 3, 5), num_heads=2, scale=0.7),
    case("MultiHeadAttention", *SELF, _, MASK, num_heads=2, mask_filter_value=-2.0),
    case("MultiHeadAttention", *SELF, _, i32(*np.tri(3)).reshape(1, 3, 3).repeat(2, 0), num_heads=2),
    case("MultiHeadAttention", *SELF, f32(24), _, _, f32(2, 2, 4, 4), f32(2, 2, 4, 4), outputs="ykv", num_heads=2,
         unidirectional=1),
    case("MultiHeadAttention", f32(2, 1, 8), f32(2, 2, 5, 4), f32(2, 2, 5, 4), f32(24), num_heads=2),
    case("MultiHeadAttention", f32(2, 1, 8), *QKV[1:], num_heads=2, unidirectional=1),
    case("Attention", *PROJECTED, i32(3, 2), num_heads=2),
    case("Attention", *PROJECTED, i32(3, 2, 1, 0), num_heads=2),
    case("Attention", *PROJECTED, MASK, _, f32(2, 1, 3, 3), num_heads=2, qkv_hidden_sizes=[6, 6, 12]),
    case("Attention", *PROJECTED, _, f32(2, 2, 2, 4, 4), outputs="yp", num_heads=2, unidirectional=1),
    case("RotaryEmbedding", f32(2, 3, 32), i64(4), *TABLES),
    case("RotaryEmbedding", f32(2, 4, 3, 16), i64([0, 1, 2], [7, 3, 9]), *TABLES, interleaved=1),
    case("RotaryEmbedding", f32(1, 3, 48), i64([0, 1, 2]), *TABLES, num_heads=2, rotary_embedding_dim=16),
    case("SkipLayerNormalization", *SELF[:2], f32(8), f32(8), f32(8), outputs="y__s", epsilon=0.01),
    case("SkipLayerNormalization", f16(2, 3, 8), f16(3, 8), f16(8)),
    case("SkipLayerNormalization", *SELF[:2], f32(8), outputs="ymv"),
    case("SkipSimplifiedLayerNormalization", *SELF[:2], f32(8), outputs="y__s"),
    case("SkipSimplifiedLayerNormalization", f32(2, 3, 8), f32(1, 3, 8), f32(8), f32(8), outputs="ymv"),
    case("EmbedLayerNormalization", *EMBEDDED, MASK, outputs="ym"),
    case("EmbedLayerNormalization", EMBEDDED[0], _, *EMBEDDED[2:4], _, *EMBEDDED[5:], _, i32([3, 1, 0]), outputs="yms"),
    case("Gelu", 5 * f32(3, 8)),
    case("BiasGelu", 5 * f32(3, 8), f32(8)),
    case("FastGelu", 5 * f32(3, 8)),
    case("FastGelu", 5 * f32(3, 8), f32(8)),
    case("QuickGelu", 5 * f32(3, 8), alpha=1.0),
    case("GatherBlockQuantized", u8(5, 24), i64([4, -1], [0, 2]), f32(5, 3), block_size=16),
    case("GatherBlockQuantized", u8(5, 24), i64(4, 1, 7), f32(5, 3), u8(5, 2), block_size=16),
    case("GatherBlockQuantized", u8(5, 32), i32(3), f32(5, 2), block_size=16, bits=8),
    case("GatherBlockQuantized", i4(5, 40), i64(4, 1), f32(5, 3), i4(5, 3), block_size=16),
    case("GatherBlockQuantized", i4(32, 4), i64(3, 1), f32(2, 4), block_size=16, gather_axis=1, quantize_axis=0),
    case("FusedMatMul", f32(2, 1, 3, 4), f32(5, 6, 4), transB=1, alpha=0.5),
    case("FusedMatMul", f32(3, 2, 5, 4), f32(3, 2, 5, 6), transA=1, transBatchA=1, transBatchB=1),
    case("FusedMatMul", f32(4), f32(2, 4, 3)),
    case("FusedMatMul", f32(2, 3, 4), f32(4)),
    case("FusedGemm", f32(3, 4), f32(5, 4), f32(5), transB=1, beta=0.5, activation="Relu"),
    case("FusedGemm", f32(4, 3), f32(4, 5), transA=1, activation="LeakyRelu", activation_alpha=0.1),
    case("FusedGemm", f32(3, 4), f32(4, 5), activation="HardSigmoid", activation_alpha=0.9, activation_beta=0.4),
    case("FusedConv", f32(2, 4, 6, 7), f32(6, 2, 3, 3), f32(6), group=2, pads=[1, 0, 2, 1], activation="Relu"),
    case("FusedConv", f32(1, 2, 6, 7), f32(3, 2, 3, 2), _, f32(1, 3, 3, 4), strides=[2, 2], auto_pad="SAME_LOWER",
         activation="Clip", activation_params=[0.0, 0.6]),
    case("FusedConv", f32(1, 2, 9), f32(3, 2, 3), dilations=[2], activation="Sigmoid"),
    case("DynamicQuantizeMatMul", f32(2, 3, 16), i8(16, 5), f32(5), i8(5), f32(5)),
    case("DynamicQuantizeMatMul", f32(3, 16) + 2, u8(16, 5), f32()),
    case("MatMulIntegerToFloat", u8(2, 3, 16), i8(16, 5), f32(), f32(5), u8(), i8(5), f32(5)),
    case("MatMulIntegerToFloat", u8(2, 3, 16), u8(2, 16, 5), f32(1), f32(1)),
    case("QGemm", *bytes_of(3, 16), i8(5, 16), f32(5) / 50, i8(5) * 0, i32(-900, 0, 5, 70, 3000), *Y, transB=1),
    case("QGemm", *bytes_of(16, 3), *bytes_of(16, 5), transA=1, alpha=0.5),
    case("QLinearAdd", *bytes_of(2, 3, 8), *bytes_of(3, 1, scale=0.017), *Y),
    case("QLinearAdd", i8(9), np.float32(0.1), i8(), i8(9), np.float32(0.073), i8(), np.float32(0.061)),
    case("QLinearMul", *bytes_of(2, 3, 8), *bytes_of(8), *Y),
    case("QLinearSigmoid", *bytes_of(3, 8), np.float32(1 / 256), np.uint8(0)),
    case("QLinearLeakyRelu", *bytes_of(3, 8), *Y, alpha=0.2),
    case("QLinearSoftmax", *bytes_of(2, 3, 4), np.float32(1 / 256), np.uint8(0), axis=1, opset=13),
    case("QLinearSoftmax", *bytes_of(2, 3, 4), np.float32(1 / 256), np.uint8(0), axis=1, opset=11),
    case("QLinearGlobalAveragePool", *bytes_of(2, 3, 4, 5), *Y),
    case("QLinearGlobalAveragePool", *bytes_of(2, 3, 4, 5), *Y, channels_last=1),
    case("QLinearAveragePool", *bytes_of(2, 3, 6, 5), *Y, kernel_shape=[3, 2], pads=[1, 0, 1, 1]),
    case("QLinearAveragePool", *bytes_of(1, 6, 5, 3), *Y, kernel_shape=[3, 3], auto_pad="SAME_UPPER", channels_last=1),
    case("QLinearAveragePool", *bytes_of(1, 2, 6, 6), *Y, kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1],
         ceil_mode=1, count_include_pad=1),
    case("QuantizeLinear", 9 * f32(3, 8), *Y),
    case("QuantizeLinear", f32(3, 2), np.float32([1e-5, 1e-3]), np.int16([5, -7]), axis=-1),
    case("DequantizeLinear", *bytes_of(3, 8)),
    case("DequantizeLinear", i4(3, 8), f32(3), i4(3), axis=0),
]  # fmt: skip


def save(tested: Case, path: Path) -> dict[str, np.ndarray]:
    """Writes the model and returns its feeds: the first input, unless NumPy lacks its type. Others are weights."""
    names = ["" if value is None else f"x{i}" for i, value in enumerate(tested.inputs)]
    arrays = {name: np.asarray(value) for name, value in zip(names, tested.inputs, strict=True) if name}
    feeds = {"x0": arrays.pop("x0")} if arrays["x0"].dtype != ml_dtypes.int4 else {}
    outputs = [name.strip("_") for name in tested.outputs]
    graph = helper.make_graph(
        [helper.make_node(tested.op, names, outputs, domain="com.microsoft", **tested.attributes)],
        tested.op,
        [helper.make_tensor_value_info(k, helper.np_dtype_to_tensor_dtype(v.dtype), v.shape) for k, v in feeds.items()],
        [helper.make_empty_tensor_value_info(name) for name in outputs if name],
        [numpy_helper.from_array(array, name) for name, array in arrays.items()],
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=10), path)
    return feeds


@pytest.mark.parametrize("tested", CASES, ids=lambda tested: tested.op)
def test_agrees_with_onnx_runtime(tested: Case, tmp_path: Path) -> None:
    path = tmp_path / "model.onnx"
    feeds = save(tested, path)
    expected = onnxruntime.InferenceSession(path).run(None, feeds)
    for got, want in zip(oploom.InferenceSession(path).run(None, feeds), expected, strict=True):
        assert (got.dtype, got.shape) == (want.dtype, want.shape)
        if want.dtype.kind == "f":
            tolerance = 1e-2 if want.dtype == "f2" else 2e-5
            np.testing.assert_allclose(got, want, tolerance, tolerance)
        else:
            # A quantised result that is near a tie may be rounded either way.
            errors = abs(got.astype("i8") - want)
            assert errors.max() <= 1 and errors.mean() <= 0.1
