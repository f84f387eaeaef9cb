op: ReduceMax
family: reduction
summary: Takes the greatest element over some axes.

types: { T: [summable, i8, u8, bool] }
compute: |
  output[squeezed(at)] = max_of(|r: Over| data[at + r]);

examples:
  - inputs:  { data: [[1, 5, 3], [4, 2, 6]], axes: [0] }
    outputs: { output: [[4, 5, 6]] }
  - inputs:  { data: [] }
    outputs: { output: [-.inf] }
