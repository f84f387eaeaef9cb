op: max_pool2d
opcode: 7
mlir: MaxPool2D
family: [pool, nan_mode]
summary: Takes the greatest element of each window.

compute: |
  // Padding repeats the nearest pixel, which is in the same window.
  let pixel = |k| input[n, clamp(o * stride - before(pad) + k, 0, In - 1), c];
  let greatest = max_of(|k: kernel| number_or(pixel(k), bottom()));
  output[n, o, c] = nan_if(all(|k: kernel| is_nan(pixel(k))), greatest);

examples:
  - attributes: { kernel: [1, 3], stride: [1, 3], pad: [0, 0, 1, 1] }
    inputs:  { input: [[[[-2], [-1], [0], [1]]]] }
    outputs: { output: [[[[-1], [1]]]] }
  - attributes: { kernel: [1, 3], stride: [1, 3], pad: [0, 0, 1, 1], nan_mode: IGNORE }
    inputs:  { input: [[[[.nan], [.nan], [.nan], [1]]]] }
    outputs: { output: [[[[.nan], [1]]]] }
  - attributes: { kernel: [1, 3], stride: [1, 3], pad: [0, 0, 1, 1] }
    inputs:  { input: [[[[0], [1], [.nan], [1]]]] }
    outputs: { output: [[[[1], [.nan]]]] }
