op: ReduceLogSumExp
family: reduction
summary: Takes the logarithm of the sum of the exponentials over some axes.

compute: |
  let peak = clamp(max_of(|r: Over| data[at + r] as f32), f32::MIN, f32::MAX);
  output[squeezed(at)] = (peak + log(sum(|r: Over| exp(data[at + r] as f32 - peak)))) as T;

examples:
  - inputs:  { data: [0, 0] }
    outputs: { output: [0.6931472] }
  - types: { T: floats }
    inputs:  { data: [1000, -1000] }
    outputs: { output: [1000] }
