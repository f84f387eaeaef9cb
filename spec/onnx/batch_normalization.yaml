op: BatchNormalization
summary: Normalises each channel by a given mean and variance.
since: 6

attributes:
  epsilon:       { type: f32, default: 1.0e-5, tested_with: [1.0e-5, 0.5] }
  momentum:      { type: f32, default: 0.9, doc: Only for training. }
  training_mode: { type: bool, default: false }
  is_test:       { type: bool, default: true, doc: "The opposite of `training_mode`, in opset 6." }
  spatial:       { type: bool, default: true, doc: "Before opset 9, false lets the statistics differ by position too." }
inputs:
  x:        { type: T, shape: [N, ..C(rank(scale)), ..D] }
  scale:    { type: S, shape: [..C] }
  bias:     { type: S, shape: [..C] }
  mean:     { type: U, shape: [..C] }
  variance: { type: U, shape: [..C] }
outputs:
  y:                { type: T, shape: [N, ..C, ..D] }
  running_mean:     { type: U, shape: [..C], if: training_mode }
  running_variance: { type: U, shape: [..C], if: training_mode }
types: { T: floats, S: floats, U: floats }
implies:
  - { if: { T: f32 }, then: { S: [f32], U: [f32] } }
  - { if: { T: f16 }, then: { S: [f16, f32], U: [f16, f32] } }
  - { if: { T: bf16 }, then: { S: [bf16, f32], U: [bf16, f32] } }
where:
  - { check: rank(scale) == 1 || !spatial, says: scale must have one element for each channel }
unsupported:
  - { check: is_test && !training_mode, says: training is not implemented }

compute: |
  let normal = (x[n, c, d] as f32 - mean[c] as f32) * rsqrt(variance[c] as f32 + epsilon);
  y[n, c, d] = (normal * scale[c] as f32 + bias[c] as f32) as T;
  running_mean = mean;
  running_variance = variance;

examples:
  - attributes: { epsilon: 1 }
    inputs:  { x: [[3, 10]], scale: [1, 2], bias: [0, 5], mean: [1, 4], variance: [3, 8] }
    outputs: { y: [[1, 9]] }
