op: LayerNormalization
family: over_last_axes
summary: Normalises over the last axes by their own mean and variance.
since: 1

attributes:
  stash_type: { type: i64, default: 1, tested_with: [1], doc: ONNX's number for the type of the statistics. }
inputs:
  scale: { type: T }
  bias:  { type: T, default: -0.0 }
outputs:
  mean:        { type: f32, shape: [..A, ..Ones] }
  inv_std_dev: { type: f32, shape: [..A, ..Ones] }
unsupported:
  - { check: stash_type == 1, says: the statistics must be f32 }
dims: { ..Ones: "copies(1, len(B))" }

compute: |
  let centre = average(|j| x[a, j] as f32);
  let inverse = rsqrt(average(|j| squared(x[a, j] as f32 - centre)) + epsilon);
  y[a, b] = ((x[a, b] as f32 - centre) * inverse * scale as f32 + bias as f32) as T;
  mean[a, one] = centre;
  inv_std_dev[a, one] = inverse;

examples:
  - attributes: { epsilon: 0 }
    inputs:  { x: [[1, 3], [18, 10]], scale: [1, 2], bias: [0, 5] }
    outputs: { y: [[-1, 7], [1, 3]], mean: [[2], [14]], inv_std_dev: [[1], [0.25]] }
