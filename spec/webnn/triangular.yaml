op: triangular
summary: Keeps one triangle of each matrix, and zeroes the rest.

attributes:
  upper:    { type: bool, default: true }
  diagonal: { type: i32, default: 0, doc: How far above the main diagonal the triangle's edge is. }
inputs:  { input:  { type: T, shape: [..B, R, C] } }
outputs: { output: { type: T, shape: [..B, R, C] } }
types: { T: any }

compute: |
  let (element, is_kept) = (input[b, r, c], if upper { c >= r + diagonal } else { c <= r + diagonal });
  output[b, r, c] = if is_kept { element } else { 0 };

examples:
  - attributes: { diagonal: 1 }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[0, 2, 3], [0, 0, 6]] }
  - attributes: { upper: false }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[1, 0, 0], [4, 5, 0]] }
