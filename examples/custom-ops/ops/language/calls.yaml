op: calls
summary: A classifier's head, made of built-in ops.

inputs:
  input:   { type: T, shape: [M, K] }
  weights: { type: T, shape: [K, N] }
outputs:
  output: { type: T, shape: [M, N] }
locals:
  logits: { type: T, shape: [M, N] }
types:
  T: [f32, f16]

compute: |
  logits = webnn::matmul(webnn::relu(input), weights);
  output = webnn::softmax(logits, axis = 1);

examples:
  - inputs:  { input: [[-5, 1]], weights: [[9, 0], [2, 2]] }
    outputs: { output: [[0.5, 0.5]] }
