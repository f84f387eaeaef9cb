op: ReduceL1
family: reduction
summary: Adds the magnitudes over some axes.

compute: |
  output[squeezed(at)] = sum(|r: Over| abs(data[at + r]));

examples:
  - inputs:  { data: [-3, 4] }
    outputs: { output: [7] }
