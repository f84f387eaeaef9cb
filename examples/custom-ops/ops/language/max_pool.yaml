op: max_pool
summary: Takes the greatest element of each window, where padding is no element.

attributes:
  window: { type: u32, default: 3 }
  stride: { type: u32, default: 1 }
  pad:    { type: u32, default: 0 }
inputs:
  input: { type: T, shape: [H, W, C] }
outputs:
  output: { type: T, shape: [OH, OW, C] }
types:
  T: [i8, f32]
where:
  - stride >= 1
  - { check: pad < window, says: the padding must be narrower than the window }
  - min(H, W) + 2 * pad >= window
dims:
  OH: (H + 2 * pad - window) / stride + 1
  OW: (W + 2 * pad - window) / stride + 1

compute: |
  output[oy, ox, c] = max_of(|dy: -pad..window - pad, dx: 0..=window - 1| {
      let (y, x) = (oy * stride + dy, ox * stride + dx - pad);
      if is_within(y, H) && is_within(x, W) { input[y, x, c] } else { T::MIN }
  });

examples:
  - attributes: { stride: 3, pad: 1 }
    inputs:  { input: [[[-2], [-1], [0], [1]]] }
    outputs: { output: [[[-1], [1]]] }
