op: SkipSimplifiedLayerNormalization
since: 1
family: skip_normalisation
summary: Adds a skip connection and a bias, and divides each row by its root mean square.

inputs:  { bias: { type: T, shape: [C], default: -0.0, doc: Added first. } }
outputs: { mean: { doc: "Zeros, since no mean is subtracted." } }

compute: |
  total[r, c] = added(r, c) as T;
  let factor = inverse_deviation(|j| total[r, j] as f32, 0);
  output[r, c] = (total[r, c] as f32 * factor * gamma[c] as f32) as T;
  mean[r, 0] = 0;
  inv_std_var[r, 0] = factor;

examples:
  - inputs:  { input: [[1, -4]], skip: [[1, 1]], gamma: [2, 3], bias: [0, 1] }
    outputs: { output: [[2, -3]], mean: [[0]], inv_std_var: [[0.5]], total: [[2, -2]] }
