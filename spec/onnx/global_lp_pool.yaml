op: GlobalLpPool
family: [globally_pooled, p_norm]
summary: Takes the `p`-norm of each channel.
since: 2

compute: y[n, c, o] = root(sum(|i| raised(x[n, c, i] as f32))) as T;

examples:
  - attributes: { p: 1 }
    inputs:  { x: [[[1, 2], [-3, 6]]] }
    outputs: { y: [[[3], [9]]] }
