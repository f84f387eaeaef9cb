op: ReduceMean
family: reduction
summary: Averages the elements over some axes.

compute: |
  output[squeezed(at)] = if is_float(T) {
      (sum(|r: Over| data[at + r] as f32) / product(Over) as f32) as T
  } else {
      sum(|r: Over| data[at + r]) / product(Over) as T
  };

examples:
  - inputs:  { data: [[1, 5, 3], [4, 2, 6]], axes: [1] }
    outputs: { output: [[3], [4]] }
