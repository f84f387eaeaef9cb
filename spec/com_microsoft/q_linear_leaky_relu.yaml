op: QLinearLeakyRelu
since: 1
family: requantised
summary: Scales the negative elements of a quantised tensor, and quantises the result.

attributes: { alpha: { type: f32, default: 0.01 } }

compute: output = stored(activated(real(input), Activation::LeakyRelu, alpha, 0));

examples:
  - attributes: { alpha: 0.25 }
    inputs:  { input: [4, 20, 30], x_scale: 0.5, x_zero_point: 20, y_scale: 1, y_zero_point: 10 }
    outputs: { output: [8, 10, 15] }
