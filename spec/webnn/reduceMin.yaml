op: reduceMin
family: reduction
summary: Takes the least element over some axes.

compute: |
  output[squeezed(at)] = min_of(|r: Over| input[at + r]);

examples:
  - attributes: { axes: [0] }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [1, 2, 3] }
