op: AveragePool
family: pooled
summary: Averages each window.

attributes:
  count_include_pad: { type: bool, default: false, doc: Whether padding counts as zeros. What `ceil_mode` adds never does. }

compute: |
  // How many taps of a window that starts at `first` are among `Sizes`.
  let taps = |first, Sizes| product(max(min(kernel_shape - 1, (Sizes - 1 - first) / dilation) - max(-(first / dilation), 0) + 1, 0));
  let counted = if count_include_pad { taps(o * stride, In + all_padding(kernel_shape)) } else { taps(start(o), In) };
  y[n, c, o] = (sum(|k: kernel_shape| tap(n, c, o, k, 0 as T) as f32) / max(counted, 1) as f32) as T;

examples:
  - attributes: { kernel_shape: [3], strides: [3], pads: [1, 1] }
    inputs:  { x: [[[-2, -1, 0, 1]]] }
    outputs: { y: [[[-1.5, 0.5]]] }
  - attributes: { kernel_shape: [3], strides: [3], pads: [1, 0], ceil_mode: true, count_include_pad: true }
    inputs:  { x: [[[1, 2, 3, 4]]] }
    outputs: { y: [[[1, 3.5]]] }
