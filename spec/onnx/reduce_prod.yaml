op: ReduceProd
family: reduction
summary: Multiplies the elements over some axes.

compute: |
  output[squeezed(at)] = product(|r: Over| data[at + r]);

examples:
  - inputs:  { data: [[1, 5, 3], [4, 2, 6]], axes: [1] }
    outputs: { output: [[15], [48]] }
  - inputs:  { data: [] }
    outputs: { output: [1] }
