op: MeanVarianceNormalization
summary: Normalises over some axes by their own mean and variance.

attributes: { axes: { type: [i32], default: [0, 2, 3], doc: An empty list means all. } }
inputs:  { x: { type: T, shape: [..In] } }
outputs: { y: { type: T, shape: [..In] } }
types:   { T: floats }
since: 9
where:
  - { check: "are_axes(axes, len(In))", says: axes must be axes of x }

compute: |
  let is_kept = len(axes) > 0 && count(from_start(axes, len(In)), axes(len(In))) == 0;
  let Over = if is_kept { 1 } else { In };
  let (at, r) = (positions(if is_kept { In } else { 1 }), positions(Over));
  let mean = sum(|j: Over| x[at + j] as f32) / product(Over) as f32;
  let variance = sum(|j: Over| squared(x[at + j] as f32 - mean)) / product(Over) as f32;
  y[at + r] = ((x[at + r] as f32 - mean) / (sqrt(variance) + 1e-9)) as T;

examples:
  - attributes: { axes: [0] }
    inputs:  { x: [[1, 30], [3, 10]] }
    outputs: { y: [[-1, 1], [1, -1]] }
