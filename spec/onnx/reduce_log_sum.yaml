op: ReduceLogSum
family: reduction
summary: Takes the logarithm of the sum over some axes.

compute: |
  output[squeezed(at)] = log(sum(|r: Over| data[at + r] as f32)) as T;

examples:
  - inputs:  { data: [0.5, 1.5] }
    outputs: { output: [0.6931472] }
