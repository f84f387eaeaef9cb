op: gatherND
family: indexed_nd
summary: Picks slices by their positions along the first axes.

outputs: { output: { type: T, shape: [..B, ..Rest] } }

compute: output[b, r] = input[place(b, r)];

examples:
  - inputs:  { input: [[1, 2, 3], [4, 5, 6]], indices: [[1, -1], [0, 9]] }
    outputs: { output: [6, 3] }
  - inputs:  { input: [[1, 2, 3], [4, 5, 6]], indices: [1] }
    outputs: { output: [4, 5, 6] }
