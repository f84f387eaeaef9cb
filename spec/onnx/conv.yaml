op: Conv
family: convolved
summary: Slides banks of filters over a signal, an image or a volume, one bank for each group of channels.

inputs:
  w:    { type: T, shape: [M, Group, "..Kernel(max(rank(x) - 2, 0))"] }
  bias: { type: T, shape: [M], default: -0.0 }
types: { T: floats }

compute: |
  let (n, g, m, o) = results(Out);
  let oc = g * (M / group) + m;
  let total = convolve(|at, i| x[n, g * Group + i, at] as f32, |k, i| w[oc, i, k] as f32, o);
  y[n, oc, o] = (total + bias[oc] as f32) as T;

examples:
  - attributes: { pads: [0, 1, 0, 0], strides: [1, 2] }
    inputs:  { x: [[[[1, 2, 3]]]], w: [[[[10, 1]]]], bias: [0.5] }
    outputs: { y: [[[[1.5, 23.5]]]] }
  - attributes: { group: 2, auto_pad: SAME_LOWER }
    inputs:  { x: [[[1, 2], [3, 4]]], w: [[[10, 1]], [[1, 10]]] }
    outputs: { y: [[[1, 12], [30, 43]]] }
