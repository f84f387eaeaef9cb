op: Trilu
since: 14
summary: Keeps one triangle of each matrix, and zeroes the rest.

attributes: { upper: { type: bool, default: true } }
inputs:
  input: { type: T, shape: [..B, R, C] }
  k:     { type: i64, optional: true, doc: "How far above the main diagonal the triangle's edge is; by default, 0." }
outputs: { output: { type: T, shape: [..B, R, C] } }
types:   { T: any }

where:
  - { check: "!given(k) || elements(k) == 1", says: k must be one number }

compute: |
  let diagonal = if given(k) { flat(k, 0) } else { 0 };
  let (element, is_kept) = (input[b, r, c], if upper { c - r >= diagonal } else { c - r <= diagonal });
  output[b, r, c] = if is_kept { element } else { 0 as T };

examples:
  - inputs:  { input: [[1, 2, 3], [4, 5, 6]], k: 1 }
    outputs: { output: [[0, 2, 3], [0, 0, 6]] }
  - attributes: { upper: false }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[1, 0, 0], [4, 5, 0]] }
