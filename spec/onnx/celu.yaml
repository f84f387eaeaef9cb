op: Celu
family: unary
since: 12
summary: Replaces each negative element `x` by `alpha * (exp(x / alpha) - 1)`.

attributes: { alpha: { type: f32, default: 1 } }
types: { T: f32 }
compute: |
  let x = input / alpha;
  // This form of exp(x) - 1 keeps its digits for either sign.
  output = if input < 0 { alpha * tanh(0.5 * x) * (exp(x) + 1) } else { input };

examples:
  - attributes: { alpha: 2 }
    inputs:  { input: [-2, 3] }
    outputs: { output: [-1.2642411, 3] }
