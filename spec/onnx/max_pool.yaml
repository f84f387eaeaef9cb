op: MaxPool
family: pooled
summary: Takes the greatest element of each window, and tells where it is.
description: Padding is not data. A window that holds nothing else gives the least value of the type, and the index -1.

attributes:
  storage_order: { type: bool, default: false, doc: Whether `indices` counts the spatial axes in column-major order. }
outputs:
  indices: { type: i64, shape: [N, C, ..Out], doc: The offset in `x` of the first such element. }
types: { T: [floats, eight_bit] }

compute: |
  let bottom = if is_float(T) { T::NEG_INFINITY } else { T::MIN };
  y[n, c, o] = max_of(|k: kernel_shape| tap(n, c, o, k, bottom));

  let first = min_of(|k: kernel_shape| {
      let at = start(o) + k * dilation;
      if is_inside(at, In) && (x[n, c, at] == y[n, c, o] || is_nan(x[n, c, at])) { offset(at, In) } else { elements(In) }
  });
  let backwards = len(In) - 1 - spatial;
  let within = if storage_order { offset(unravel(first, max(In, 1))[backwards], In[backwards]) } else { first };
  indices[n, c, o] = if first < elements(In) { ((n * C + c) * elements(In) + within) as i64 } else { -1 };

examples:
  - attributes: { kernel_shape: [2], strides: [2], ceil_mode: true }
    inputs:  { x: [[[1, 2, 3], [5, 5, 4]]] }
    outputs: { y: [[[2, 3], [5, 4]]], indices: [[[1, 2], [3, 5]]] }
  - attributes: { kernel_shape: [2, 2], storage_order: true }
    inputs:  { x: [[[[1, 9, 3], [4, 5, 10]]]] }
    outputs: { y: [[[[9, 10]]]], indices: [[[[2, 5]]]] }
