op: reduceLogSum
family: reduction
summary: Takes the logarithm of the sum over some axes.

types: { T: floats }
compute: |
  output[squeezed(at)] = log(sum(|r: Over| input[at + r] as f32)) as T;

examples:
  - inputs:  { input: [0.5, 1.5] }
    outputs: { output: 0.6931472 }
