op: Elu
family: unary
summary: Replaces each negative element `x` by `alpha * (exp(x) - 1)`.

attributes: { alpha: { type: f32, default: 1 } }
compute: output = if input < 0 { (alpha * exp_m1(input as f32)) as T } else { input };

examples:
  - attributes: { alpha: 2 }
    inputs:  { input: [-1, 3, -.inf] }
    outputs: { output: [-1.2642411, 3, -2] }
