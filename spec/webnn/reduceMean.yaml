op: reduceMean
family: reduction
summary: Averages the elements over some axes.

types: { T: floats }
compute: |
  output[squeezed(at)] = (sum(|r: Over| input[at + r] as f32) / product(Over) as f32) as T;

examples:
  - attributes: { axes: [1] }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [3, 4] }
