op: ReduceL2
family: reduction
summary: Takes the root of the sum of the squares over some axes.

compute: |
  output[squeezed(at)] = sqrt(sum(|r: Over| data[at + r] as f32 * data[at + r] as f32)) as T;

examples:
  - inputs:  { data: [-3, 4] }
    outputs: { output: [5] }
