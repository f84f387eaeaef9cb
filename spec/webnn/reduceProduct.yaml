op: reduceProduct
family: reduction
summary: Multiplies the elements over some axes.

types: { T: summable }
compute: |
  output[squeezed(at)] = product(|r: Over| input[at + r]);

examples:
  - attributes: { axes: [1] }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [15, 48] }
