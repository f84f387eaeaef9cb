op: SkipLayerNormalization
since: 1
family: skip_normalisation
summary: Adds a skip connection and a bias, and normalises each row by its own mean and variance.

inputs:
  beta: { type: T, shape: [C], default: -0.0, doc: Added last. }
  bias: { type: T, shape: [C], default: -0.0, doc: Added first. }

compute: |
  total[r, c] = added(r, c) as T;
  let centre = mean_of(|j| total[r, j] as f32);
  let factor = inverse_deviation(|j| total[r, j] as f32, centre);
  output[r, c] = ((total[r, c] as f32 - centre) * factor * gamma[c] as f32 + beta[c] as f32) as T;
  mean[r, 0] = centre;
  inv_std_var[r, 0] = factor;

examples:
  - inputs:  { input: [[[1, 2]], [[5, 0]]], skip: [[0, 1]], gamma: [2, 3], beta: [0, 1] }
    outputs: { output: [[[-2, 4]], [[2, -2]]], mean: [[[2]], [[3]]], inv_std_var: [[[1]], [[0.5]]], total: [[[1, 3]], [[5, 1]]] }
