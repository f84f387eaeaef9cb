op: averagePool2d
family: pool
summary: Averages each window.
description: Padding is not data, and a window that holds nothing else gives 0.

compute: |
  output[y] = (sum(|k: Window| tap(y, k, 0 as T) as f32) / max(taps(y), 1) as f32) as T;

examples:
  - attributes: { windowDimensions: [1, 3], strides: [1, 3], padding: [0, 0, 1, 1] }
    inputs:  { input: [[[[-2, -1, 0, 1]]]] }
    outputs: { output: [[[[-1.5, 0.5]]]] }
  - attributes: { layout: nhwc }
    inputs:  { input: [[[[1, 10], [3, 30]]]] }
    outputs: { output: [[[[2, 20]]]] }
