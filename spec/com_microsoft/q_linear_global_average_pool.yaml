op: QLinearGlobalAveragePool
since: 1
family: requantised_pool
summary: Averages each channel of quantised images, and quantises the mean.

dims:
  ..Y: image(X[channel], 0 * In + 1)

compute: |
  let c = position(X[channel]);
  output[n, image(c, 0 * In)] = averaged(sum(|k: In| centred(input[n, image(c, k)], flat(x_zero_point, 0))), product(In));

examples:
  - attributes: { channels_last: true }
    inputs:  { input: [[[[1, 10], [5, 32]]]], x_scale: 2, x_zero_point: 1, y_scale: 1, y_zero_point: 3 }
    outputs: { output: [[[[7, 43]]]] }
