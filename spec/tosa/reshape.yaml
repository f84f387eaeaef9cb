op: reshape
opcode: 56
family: layout
summary: Gives the same elements, in row-major order, another shape.

inputs: { shape: { type: sizes } }
where:
  - elements(In) == product(shape)
dims:
  ..Out: shape

compute: output[o] = flat(input1, offset(o, Out));

examples:
  - inputs:  { input1: [[1, 2, 3], [4, 5, 6]], shape: [3, 2] }
    outputs: { output: [[1, 2], [3, 4], [5, 6]] }
  - inputs:  { input1: [[7]], shape: [] }
    outputs: { output: 7 }
