op: LpPool
family: [pooled, p_norm]
summary: Takes the `p`-norm of each window.
since: 2

compute: |
  y[n, c, o] = root(sum(|k: kernel_shape| raised(tap(n, c, o, k, 0 as T) as f32))) as T;

examples:
  - attributes: { kernel_shape: [3], strides: [3], pads: [1, 1] }
    inputs:  { x: [[[-3, 4, 0, 1]]] }
    outputs: { y: [[[5, 1]]] }
