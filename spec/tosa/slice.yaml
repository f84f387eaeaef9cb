op: slice
opcode: 58
family: layout
summary: Takes a block out of a tensor.

inputs:
  start: { type: sizes, length: rank(input1) }
  size:  { type: sizes, length: rank(input1) }
where:
  - rank(input1) >= 1
  - all(start >= 0)
  - all(start + size <= In)
dims:
  ..Out: if open_sizes && size == -1 { In - start } else { size }

compute: output[o] = input1[start + o];

examples:
  - inputs:  { input1: [[1, 2, 3], [4, 5, 6]], start: [1, 1], size: [1, 2] }
    outputs: { output: [[5, 6]] }
