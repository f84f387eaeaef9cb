op: GlobalAveragePool
family: globally_pooled
summary: Averages each channel over its spatial axes.

compute: y[n, c, o] = (sum(|i| x[n, c, i] as f32) / elements(In) as f32) as T;

examples:
  - inputs:  { x: [[[[1, 2], [3, 6]]]] }
    outputs: { y: [[[[3]]]] }
