op: hardSigmoid
family: [unary, affine]
summary: Takes `alpha * input + beta`, kept between 0 and 1.

attributes: { alpha: { default: 0.2 }, beta: { default: 0.5 } }
compute: output = clamp(alpha as T * input + beta as T, 0, 1);

examples:
  - attributes: { alpha: 0.25 }
    inputs:  { input: [-4, 1, 4] }
    outputs: { output: [0, 0.75, 1] }
