op: reduceL2
family: reduction
summary: Takes the root of the sum of the squares over some axes.

types: { T: floats }
compute: |
  output[squeezed(at)] = sqrt(sum(|r: Over| times(input[at + r], input[at + r]))) as T;

examples:
  - inputs:  { input: [-300, 400] }
    outputs: { output: 500 }
