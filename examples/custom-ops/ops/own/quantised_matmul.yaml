op: quantised_matmul
summary: Multiplies 8-bit activations by 8-bit weights, exactly, and scales the sums to floats.

attributes:
  input_scale: { type: f32, default: 1 }
  input_zero:  { type: i8, default: 0 }
inputs:
  input:        { type: i8,  shape: [..Rows, K] }
  weight:       { type: i8,  shape: [N, K] }
  weight_scale: { type: f32, shape: [N] }
  bias:         { type: f32, shape: [N], default: 0 }
outputs:
  output: { type: f32, shape: [..Rows, N] }

compute: |
  let total = sum(|k| (input[r, k] as i32 - input_zero as i32) * weight[n, k] as i32);
  output[r, n] = total as f32 * (input_scale * weight_scale[n]) + bias[n];

examples:
  - attributes: { input_scale: 0.5, input_zero: -128 }
    inputs:  { input: [[127, -126]], weight: [[127, 1], [0, -3]], weight_scale: [2, 0.25], bias: [0, 1] }
    outputs: { output: [[32387, 0.25]] }
