op: QLinearAveragePool
since: 1
family: [requantised_pool, window]
summary: Averages each window of quantised images, and quantises the mean.

attributes:
  kernel_shape:      { type: [u32], length: rank(input) - 2 }
  ceil_mode:         { type: bool, default: false, doc: Whether a last window may pass the end of the padding. }
  count_include_pad: { type: bool, default: false, doc: Whether what is outside the image counts as zeros. }
helpers: |
  let step = or_all(strides, len(In), 1);
  let (Before, After) = padding(In, kernel_shape);
  let travel = Before + In + After - kernel_shape;
  // No window starts after the image.
  let Out = if ceil_mode { min(travel + step - 1, Before + In - 1) / step + 1 } else { travel / step + 1 };
where:
  - { check: "!given(pads) || len(pads) == 2 * len(In)", says: pads must have two items for each spatial axis }
  - { check: all(kernel_shape >= 1 && travel >= 0), says: a window must fit in the padded image }
dims:
  ..Y: image(X[channel], Out)

compute: |
  let start = y[spatial] * step - Before;
  let tap = |k| lib::padded(|at| centred(input[n, image(y[channel], at)], flat(x_zero_point, 0)), start + k, In, 0);
  let taps = if count_include_pad { kernel_shape } else { max(min(start + kernel_shape, In) - max(start, 0), 0) };
  output[n, y] = averaged(sum(|k: kernel_shape| tap(k)), product(taps));

examples:
  - attributes: { kernel_shape: [3], strides: [3], pads: [1, 1] }
    inputs:  { input: [[[0, 2, 4, 10]]], x_scale: 2, x_zero_point: 2, y_scale: 1, y_zero_point: 5 }
    outputs: { output: [[[3, 15]]] }
