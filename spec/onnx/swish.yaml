op: Swish
family: unary
since: 24
summary: Multiplies each element `x` by the logistic function of `alpha * x`.

attributes: { alpha: { type: f32, default: 1 } }
compute: output = (input as f32 * sigmoid(alpha * input as f32)) as T;

examples:
  - attributes: { alpha: 2 }
    inputs:  { input: [0, 0.5] }
    outputs: { output: [0, 0.3655293] }
