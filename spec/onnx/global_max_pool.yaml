op: GlobalMaxPool
family: globally_pooled
summary: Takes the greatest element of each channel.

compute: y[n, c, o] = max_of(|i| x[n, c, i]);

examples:
  - inputs:  { x: [[[1, 2], [-3, -6]]] }
    outputs: { y: [[[2], [-3]]] }
