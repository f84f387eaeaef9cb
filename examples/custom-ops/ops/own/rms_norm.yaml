op: rms_norm
summary: Divides each row by its root mean square, then scales each channel.

attributes:
  epsilon: { type: f32, default: 1e-5, doc: Keeps a row of zeros finite. }
inputs:
  input: { type: T, shape: [..Rows, C] }
  gain:  { type: T, shape: [C] }
outputs:
  output: { type: T, shape: [..Rows, C] }
types:
  T: [f16, bf16, f32]
where:
  - epsilon >= 0

compute: |
  let mean_square = sum(|j| input[r, j] as f32 * input[r, j] as f32) / C as f32;
  output[r, c] = (input[r, c] as f32 * rsqrt(mean_square + epsilon) * gain[c] as f32) as T;

examples:
  - attributes: { epsilon: 0 }
    inputs:  { input: [[1, 7], [-2, 2]], gain: [5, 10] }
    outputs: { output: [[1, 14], [-5, 10]] }
