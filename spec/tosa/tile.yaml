op: tile
opcode: 59
family: layout
summary: Repeats a tensor along each axis.

inputs:
  multiples: { type: sizes, length: rank(input1) }
where:
  - rank(input1) >= 1
dims:
  ..Out: In * multiples

compute: output[positions(multiples) * In + i] = input1[i];

examples:
  - inputs:  { input1: [[1, 2]], multiples: [2, 2] }
    outputs: { output: [[1, 2, 1, 2], [1, 2, 1, 2]] }
