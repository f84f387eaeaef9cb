op: SimplifiedLayerNormalization
family: root_mean_square
summary: ONNX Runtime's name for `RMSNormalization`, which also gives the factor that normalises.
since: 1

outputs: { inv_std_var: { type: f32, shape: [..A, ..Ones] } }
dims:    { ..Ones: "copies(1, len(B))" }

compute: |
  let factor = inverse(a);
  y[a, b] = (x[a, b] as f32 * factor * scale as f32) as V;
  inv_std_var[a, one] = factor;

examples:
  - attributes: { epsilon: 0 }
    inputs:  { x: [[1, 7], [-2, 2]], scale: [5, 10] }
    outputs: { y: [[1, 14], [-5, 10]], inv_std_var: [[0.200], [0.5]] }
