op: elu
family: [unary, scaled]
summary: Replaces each negative element `x` by `alpha * (exp(x) - 1)`.

compute: |
  // This form of exp(x) - 1 keeps its digits near zero.
  let t = tanh(0.5 * input as f32);
  output = if input < 0 { (alpha as T as f32 * (2 * t / (1 - t))) as T } else { input };

examples:
  - attributes: { alpha: 2 }
    inputs:  { input: [-1, 3, -.inf] }
    outputs: { output: [-1.2642411, 3, -2] }
