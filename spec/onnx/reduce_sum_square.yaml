op: ReduceSumSquare
family: reduction
summary: Adds the squares over some axes.

compute: |
  output[squeezed(at)] = if is_float(T) {
      sum(|r: Over| data[at + r] as f32 * data[at + r] as f32) as T
  } else {
      sum(|r: Over| data[at + r] * data[at + r])
  };

examples:
  - inputs:  { data: [3, 4] }
    outputs: { output: [25] }
