op: LpNormalization
family: [across_axis, p_norm]
summary: Divides the elements along an axis by their `p`-norm, unless that is zero.

compute: |
  let norm = root(sum(|j| raised(input[a, j, b] as f32)));
  output[a, k, b] = (if norm == 0 { 0.0 } else { input[a, k, b] as f32 / norm }) as T;

examples:
  - attributes: { p: 1 }
    inputs:  { input: [[1, -3], [0, 0]] }
    outputs: { output: [[0.25, -0.75], [0, 0]] }
