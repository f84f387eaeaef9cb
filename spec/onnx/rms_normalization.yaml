op: RMSNormalization
family: root_mean_square
summary: Divides by the root mean square over the last axes, and then scales.
since: 23

compute: y[a, b] = (x[a, b] as f32 * inverse(a) * scale as f32) as V;

examples:
  - attributes: { epsilon: 0 }
    inputs:  { x: [[1, 7], [-2, 2]], scale: [5, 10] }
    outputs: { y: [[1, 14], [-5, 10]] }
