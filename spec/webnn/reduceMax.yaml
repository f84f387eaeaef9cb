op: reduceMax
family: reduction
summary: Takes the greatest element over some axes.

compute: |
  output[squeezed(at)] = max_of(|r: Over| input[at + r]);

examples:
  - attributes: { axes: [0] }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [4, 5, 6] }
