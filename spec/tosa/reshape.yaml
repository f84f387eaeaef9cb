op: reshape
opcode: 56
family: layout
summary: Gives the same elements, in row-major order, another shape.

inputs: { shape: { type: sizes } }
helpers: |
  let Sizes = if !open_sizes { shape } else if shape == -1 { elements(In) / max(-product(shape), 1) } else { shape };
where:
  - check: elements(In) == product(Sizes) && count(shape, -1) <= 1
    says: shape must hold as many elements as input1
dims:
  ..Out: Sizes

compute: output[o] = flat(input1, offset(o, Out));

examples:
  - inputs:  { input1: [[1, 2, 3], [4, 5, 6]], shape: [3, 2] }
    outputs: { output: [[1, 2], [3, 4], [5, 6]] }
  - inputs:  { input1: [[7]], shape: [] }
    outputs: { output: 7 }
