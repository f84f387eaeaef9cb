op: many_terms
summary: Has more operands in one formula than one kernel takes.

inputs:
  x: { type: i32, shape: [N, W] }
outputs:
  y: { type: i32, shape: [N, W] }

compute: |
  let at = |by| x[n, clamp(w + by, 0, W - 1)];
  let five = |by| at(by) + 2 * at(by + 1) - at(by + 2) + (at(by + 3) ^ at(by + 4));
  y[n, w] = five(-10) + five(-5) * five(0) - five(5) + n * w;
