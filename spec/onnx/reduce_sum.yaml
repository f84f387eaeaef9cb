op: ReduceSum
family: reduction
summary: Adds the elements over some axes.

compute: |
  output[squeezed(at)] = sum(|r: Over| data[at + r]);

examples:
  - inputs:  { data: [[1, 5, 3], [4, 2, 6]], axes: [-1] }
    outputs: { output: [[9], [12]] }
  - attributes: { keepdims: false }
    inputs:  { data: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: 21 }
  - attributes: { noop_with_empty_axes: true }
    inputs:  { data: [1, 2], axes: [] }
    outputs: { output: [1, 2] }
