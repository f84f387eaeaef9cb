op: rope
summary: Rotary embedding with run-time positions and tables.
inputs:
  input: { type: f32, shape: [S, ..H, D] }
  pos:   { type: i32, shape: [S] }
  cosines: { type: f32, shape: [P, HALF] }
  sines: { type: f32, shape: [P, HALF] }
outputs:
  output: { type: f32, shape: [S, ..H, D] }
where:
  - D == 2 * HALF
compute: |
  let p = pos[s];
  let (x, y) = (input[s, h, j + 0], input[s, h, j + HALF]);
  output[s, h, j + 0] = x * cosines[p, j] - y * sines[p, j];
  output[s, h, j + HALF] = y * cosines[p, j] + x * sines[p, j];
examples:
  - inputs:  { input: [[1, 2], [3, 4]], pos: [1, 0], cosines: [[1], [0]], sines: [[0], [1]] }
    outputs: { output: [[-2, 1], [3, 4]] }
