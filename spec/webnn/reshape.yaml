op: reshape
family: layout
summary: Gives the same elements, in row-major order, another shape.

attributes: { newShape: { type: [u32] } }
where:
  - elements(In) == product(newShape)
dims:
  ..Out: newShape

compute: output[o] = flat(input, offset(o, Out));

examples:
  - attributes: { newShape: [3, 2] }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[1, 2], [3, 4], [5, 6]] }
