op: unit_rows
summary: Divides each row by its largest magnitude.

inputs:
  x: { type: f32, shape: [R, C] }
outputs:
  y: { type: f32, shape: [R, C] }

compute: y[r, c] = x[r, c] / max(max_of(|j| abs(x[r, j])), 0.000001);

examples:
  - inputs:  { x: [[1, -4]] }
    outputs: { y: [[0.25, -1]] }
