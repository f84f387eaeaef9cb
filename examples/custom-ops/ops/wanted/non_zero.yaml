op: non_zero
summary: The positions of the elements that are not zero, in order.
inputs:
  input: { type: f32, shape: [N] }
outputs:
  output: { type: i64, shape: [Found] }
dims:
  Found: { at_most: N }
compute: |
  Found = sum(|n| (input[n] != 0) as i64);
  output[f] = nth_where(f, |n| input[n] != 0);
examples:
  - inputs:  { input: [0, 2.5, -0.0, -1, .nan] }
    outputs: { output: [1, 3, 4] }
