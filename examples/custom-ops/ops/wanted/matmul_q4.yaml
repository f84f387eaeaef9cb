op: matmul_q4
summary: MatMulNBits, 4 bits, blocks of 32, zero point 8, ONNX Runtime's layout.
inputs:
  input:  { type: f32, shape: [M, K] }
  packed: { type: u8, shape: [N, B, 16] }
  scales: { type: f32, shape: [N, B] }
outputs:
  output: { type: f32, shape: [M, N] }
where:
  - K == B * 32
compute: |
  output[m, n] = sum(|b, j| scales[n, b] * (
      input[m, b * 32 + 2 * j] * ((packed[n, b, j] & 15) as f32 - 8.0)
    + input[m, b * 32 + 2 * j + 1] * ((packed[n, b, j] >> 4) as f32 - 8.0)));
examples:
  - inputs:
      input: [[1, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]
      packed: [[[0x9A, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]]
      scales: [[0.5]]
    outputs: { output: [[6]] }
