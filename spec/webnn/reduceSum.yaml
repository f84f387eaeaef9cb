op: reduceSum
family: reduction
summary: Adds the elements over some axes.

types: { T: summable }
compute: |
  output[squeezed(at)] = sum(|r: Over| input[at + r]);

examples:
  - inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: 21 }
  - attributes: { axes: [2, 0], keepDimensions: true }
    inputs:  { input: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]] }
    outputs: { output: [[[14], [22]]] }
  - attributes: { axes: [] }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [[1, 5, 3], [4, 2, 6]] }
