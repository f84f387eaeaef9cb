op: spans
summary: The total and the largest element of each span of rows, whose ends are data.

inputs:
  input: { type: T, shape: [N, C] }
  start: { type: I, shape: [S] }
  end:   { type: I, shape: [S] }
outputs:
  totals:  { type: T, shape: [S, C] }
  largest: { type: T, shape: [S, C] }
types:
  T: [f32, i32]
  I: [i32, i64]

compute: |
  totals[s, c] = sum(|n: start[s]..end[s]| input[n, c]);
  largest[s, c] = max(max_of(|n: start[s]..end[s]| input[n, c]), 0);

examples:
  - inputs:  { input: [[1], [2], [4], [8]], start: [1, 0, 3], end: [3, 4, 2] }
    outputs: { totals: [[6], [15], [0]], largest: [[4], [8], [0]] }
