op: leakyRelu
family: [unary, scaled]
summary: Multiplies each negative element by `alpha`.

attributes: { alpha: { default: 0.01 } }
compute: output = if input < 0 { alpha as T * input } else { input };

examples:
  - attributes: { alpha: 0.25 }
    inputs:  { input: [-4, 1] }
    outputs: { output: [-1, 1] }
