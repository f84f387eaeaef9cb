op: maxPool2d
family: pool
summary: Takes the greatest element of each window.
description: Padding is not data, and a window that holds nothing else gives 0.

types: { T: any }

compute: |
  let bottom = if is_float(T) { T::NEG_INFINITY } else { T::MIN };
  let greatest = max_of(|k: Window| tap(y, k, bottom));
  output[y] = if taps(y) == 0 { 0 } else { greatest };

examples:
  - attributes: { windowDimensions: [1, 3], strides: [1, 3], padding: [0, 0, 1, 1] }
    inputs:  { input: [[[[-2, -1, 0, 1]]]] }
    outputs: { output: [[[[-1, 1]]]] }
  - attributes: { windowDimensions: [1, 2], strides: [1, 2], outputShapeRounding: ceil }
    inputs:  { input: [[[[1, 2, 3]]]] }
    outputs: { output: [[[[2, 3]]]] }
