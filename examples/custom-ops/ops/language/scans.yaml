op: scans
summary: The running maximum of each row with its position, a linear recurrence, and a fold whose order matters.

inputs:
  input: { type: T, shape: [R, C] }
  gate:  { type: T, shape: [R, C] }
outputs:
  peak:     { type: T, shape: [R, C] }
  position: { type: i32, shape: [R, C] }
  gated:    { type: T, shape: [R, C] }
  balance:  { type: T, shape: [R] }
types:
  T: [f32, i32]

compute: |
  let (top, at) = scan(c, (input[r, 0], 0), |(top, at), j| if input[r, j] > top { (input[r, j], j) } else { (top, at) });
  peak[r, c] = top;
  position[r, c] = at as i32;
  gated[r, c] = scan(c, 0, |state, j| gate[r, j] * state + input[r, j]);
  balance[r] = fold(0, |state, j| max(state + input[r, j], 0));

examples:
  - inputs: { input: [[1, 3, -9, 3, 4]], gate: [[5, 2, 1, 0, -1]] }
    outputs:
      peak: [[1, 3, 3, 3, 4]]
      position: [[0, 1, 1, 1, 4]]
      gated: [[1, 5, -4, 3, 1]]
      balance: [7]
