op: DequantizeLinear
family: scaled_in_parts
summary: Subtracts a zero point and multiplies by a scale.
since: 10

attributes:
  output_dtype: { type: i64, default: 0, tested_with: [0], doc: ONNX's number for the type of `y`. }
inputs:  { x: { type: Q } }
outputs: { y: { type: F } }
types:   { Q: [quantised, i32] }
unsupported:
  - check: output_dtype == 0 || output_dtype == if F == f32 { 1 } else if F == f16 { 10 } else { 16 }
    says: output_dtype must be the type of scale

compute: |
  let steps = if is_float(Q) { x[i] as f32 - zero(i) as f32 } else { (x[i] as i32 - zero(i) as i32) as f32 };
  y[i] = (steps * scale[part(i)] as f32) as F;

examples:
  - inputs:  { x: [[3, 0], [2, 4]], scale: [2, 0.5], zero_point: [1, 0] }
    outputs: { y: [[4, 0], [2, 2]] }
  - attributes: { axis: -1, block_size: 2 }
    inputs:  { x: [[1, 2, 3]], scale: [[2, 10]] }
    outputs: { y: [[2, 4, 30]] }
