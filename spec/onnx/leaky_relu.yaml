op: LeakyRelu
family: unary
summary: Multiplies each negative element by `alpha`.

attributes: { alpha: { type: f32, default: 0.01 } }
compute: output = if input < 0 { (alpha * input as f32) as T } else { input };

examples:
  - attributes: { alpha: 0.25 }
    inputs:  { input: [-4, 1] }
    outputs: { output: [-1, 1] }
