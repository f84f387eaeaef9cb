op: top_k
summary: The largest elements of each row, largest first, and where they are. Of equal ones, the first wins.
attributes:
  count: { type: u32 }
inputs:
  input: { type: f32, shape: [R, C] }
outputs:
  values:  { type: f32, shape: [R, count] }
  indices: { type: i32, shape: [R, count] }
where:
  - count <= C
compute: |
  let at = nth_largest(k, |c| input[r, c]);
  values[r, k] = input[r, at];
  indices[r, k] = at as i32;
examples:
  - attributes: { count: 3 }
    inputs:  { input: [[2, 7, 1, 7], [-1, .nan, 0, 5]] }
    outputs: { values: [[7, 7, 2], [.nan, 5, 0]], indices: [[1, 3, 0], [1, 3, 2]] }
