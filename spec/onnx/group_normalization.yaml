op: GroupNormalization
summary: Normalises each group of channels of each item by its own mean and variance.
since: 18

attributes:
  num_groups: { type: u32, tested_with: [1, 2, 3] }
  epsilon:    { type: f32, default: 1.0e-5, tested_with: [1.0e-5, 0.5] }
  stash_type: { type: i64, default: 1, doc: "Ignored, as the statistics are always taken in `f32`." }
inputs:
  x:     { type: T, shape: [N, C, ..D] }
  scale: { type: T, shape: [K], doc: "For each channel or, as before opset 21, for each group." }
  bias:  { type: T, shape: [K] }
outputs: { y: { type: T, shape: [N, C, ..D] } }
locals:
  totals:  { type: f32, shape: [N, num_groups, Group] }
  squares: { type: f32, shape: [N, num_groups, Group] }
types: { T: floats }
where:
  - { check: num_groups >= 1 && C % num_groups == 0, says: num_groups must divide the channels }
  - { check: K == C || K == num_groups, says: "scale must have one element for each channel, or for each group" }
dims: { Group: C / num_groups }

compute: |
  let (g, m) = (position(num_groups), position(Group));
  let c = g * Group + m;
  let average = |total| sum(|i: 0..Group| total(i)) / (Group * elements(D)) as f32;
  // Each channel is summed alone, since a sum over `g * Group + i` would be scheduled as a window.
  totals[n, g, m] = sum(|j| x[n, c, j] as f32);
  let mean = average(|i| totals[n, g, i]);
  squares[n, g, m] = sum(|j| squared(x[n, c, j] as f32 - mean));
  let inverse = rsqrt(average(|i| squares[n, g, i]) + epsilon);
  let k = if K == C { c } else { g };
  y[n, c, d] = ((x[n, c, d] as f32 - mean) * inverse * scale[k] as f32 + bias[k] as f32) as T;

examples:
  - attributes: { num_groups: 2, epsilon: 0 }
    inputs:  { x: [[[1], [3], [30], [10]]], scale: [1, 2, 3, 4], bias: [0, 0, 0, 5] }
    outputs: { y: [[[-1], [2], [3], [1]]] }
