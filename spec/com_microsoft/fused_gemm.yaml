op: FusedGemm
since: 1
family: gemm
summary: Takes `alpha * a * b + beta * c` of matrices, and then an activation.

attributes:
  beta:             { type: f32, default: 1 }
  activation:       { enum: Activation, default: Identity }
  activation_alpha: { type: f32, default: 0 }
  activation_beta:  { type: f32, default: 0 }
  activation_gamma: { type: f32, default: 0, doc: None of these activations has it. }
inputs:
  a: { type: T, shape: [..A(2)] }
  b: { type: T, shape: [..B(2)] }
  c: { type: T, default: -0.0 }
outputs: { output: { type: T, shape: [M, N] } }
types:   { T: [f32, f16] }

compute: |
  let product = sum(|k: 0..Left[1]| times(a[turned([m, k], transA)], b[turned([k, n], transB)]));
  output[m, n] = activated(alpha * product + times(beta, c), activation, activation_alpha, activation_beta) as T;

examples:
  - attributes: { transB: true, alpha: 2, activation: LeakyRelu, activation_alpha: 0.5 }
    inputs:  { a: [[1, 2]], b: [[1, 0], [2, -1]], c: -1 }
    outputs: { output: [[1, -0.5]] }
