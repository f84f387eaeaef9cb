op: reduceL1
family: reduction
summary: Adds the magnitudes over some axes.

types: { T: summable }
compute: |
  output[squeezed(at)] = sum(|r: Over| abs(input[at + r]));

examples:
  - inputs:  { input: [-3, 4] }
    outputs: { output: 7 }
