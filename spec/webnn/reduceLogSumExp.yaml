op: reduceLogSumExp
family: reduction
summary: Takes the logarithm of the sum of the exponentials over some axes.

types: { T: floats }
compute: |
  let peak = clamp(max_of(|r: Over| input[at + r] as f32), f32::MIN, f32::MAX);
  output[squeezed(at)] = (peak + log(sum(|r: Over| exp(input[at + r] as f32 - peak)))) as T;

examples:
  - inputs:  { input: [0, 0] }
    outputs: { output: 0.6931472 }
  - inputs:  { input: [1000, -1000] }
    outputs: { output: 1000 }
