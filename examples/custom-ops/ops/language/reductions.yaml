op: reductions
summary: Applies each reduction along one axis.

attributes:
  axis: { type: u32, default: 0 }
inputs:
  x: { type: T, shape: [..A(axis), K, ..B] }
outputs:
  total:    { type: T, shape: [..A, ..B] }
  scaled:   { type: T, shape: [..A, ..B] }
  spread:   { type: T, shape: [..A, ..B] }
  argmax:   { type: i32, shape: [..A, ..B] }
  is_mixed: { type: bool, shape: [..A, ..B] }
  overall:  { type: T, shape: [] }
types:
  T: [u8, i32, i64, f16, f32]

compute: |
  let peak = max_of(|k| x[a, k, b]);
  total[a, b] = sum(|k| x[a, k, b]);
  scaled[a, b] = product(|k: 0..min(K, 3)| x[a, k, b]);
  spread[a, b] = peak - min_of(|k| x[a, k, b]);
  argmax[a, b] = min_of(|k| if x[a, k, b] == peak { k } else { K });
  is_mixed[a, b] = any(|k| x[a, k, b] > 1) && !all(|k| x[a, k, b] > 1);
  overall = sum(|p, q, r| x[p, q, r]);

examples:
  - attributes: { axis: 1 }
    inputs: { x: [[1, 5, 2, 5], [2, 2, 3, 2]] }
    outputs: { total: [13, 9], scaled: [10, 12], spread: [4, 1], argmax: [1, 2], is_mixed: [true, false], overall: 22 }
