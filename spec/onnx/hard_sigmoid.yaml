op: HardSigmoid
family: unary
summary: Takes `alpha * input + beta`, kept between 0 and 1.

attributes:
  alpha: { type: f32, default: 0.2 }
  beta:  { type: f32, default: 0.5 }
compute: output = clamp(alpha * input as f32 + beta, 0, 1) as T;

examples:
  - attributes: { alpha: 0.25 }
    inputs:  { input: [-4, 1, 4] }
    outputs: { output: [0, 0.75, 1] }
