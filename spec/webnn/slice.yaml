op: slice
family: layout
summary: Takes a block out of a tensor, or every so many of its elements.

attributes:
  starts:  { type: [u32], length: rank(input) }
  sizes:   { type: [u32], length: rank(input), doc: "The block's sizes, before the strides thin it." }
  strides: { type: [u32], length: rank(input), optional: true }
helpers: let step = if given(strides) { strides } else { ones(len(In)) };
where:
  - all(strides >= 1)
  - all(starts + sizes <= In)
dims:
  ..Out: (sizes + step - 1) / step

compute: output[o] = input[starts + o * step];

examples:
  - attributes: { starts: [1, 0], sizes: [1, 3], strides: [1, 2] }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[4, 6]] }
