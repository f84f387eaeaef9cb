op: DynamicQuantizeMatMul
since: 1
family: integer_product
summary: Quantises rows to bytes by their joint range, multiplies them by a matrix of bytes, and scales the sums to floats.

inputs:
  a:            { type: f32, shape: [..Rows, K] }
  b:            { type: W, shape: [..Batch, K, N] }
  b_scale:      { type: f32 }
  b_zero_point: { type: W, optional: true }
  bias:         { type: f32, shape: [N], default: -0.0 }
outputs: { output: { type: f32, shape: [..Rows, N] } }
locals:  { narrow: { type: u8, shape: [..Rows, K] } }
types:   { W: bytes }
unsupported:
  - { check: len(Batch) == 0, says: b must be one matrix }

compute: |
  let (low, high) = (min(min_of(|i, j| a[i, j]), 0), max(max_of(|i, j| a[i, j]), 0));
  let scale = if high == low { 1 } else { (high - low) / 255 };
  let zero = round_even(-low / scale) as u8;
  narrow[r, c] = quantised(a[r, c], scale, zero) as u8;
  let total = sum(|k| centred(narrow[r, k], zero) * centred(b[0 * Batch, k, n], weight_zero(n)));
  output[r, n] = total as f32 * (scale * weight_scale(n)) + bias[n];

examples:
  - inputs:  { a: [[-10, 500], [3, 5]], b: [[1], [3]], b_scale: 0.5, b_zero_point: 2, bias: [1] }
    outputs: { output: [[256], [1]] }
