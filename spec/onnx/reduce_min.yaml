op: ReduceMin
family: reduction
summary: Takes the least element over some axes.

types: { T: [summable, i8, u8, bool] }
compute: |
  output[squeezed(at)] = min_of(|r: Over| data[at + r]);

examples:
  - inputs:  { data: [[1, 5, 3], [4, 2, 6]], axes: [0] }
    outputs: { output: [[1, 2, 3]] }
  - inputs:  { data: [] }
    outputs: { output: [.inf] }
