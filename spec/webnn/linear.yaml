op: linear
family: [unary, affine]
summary: Takes `alpha * input + beta`.

attributes: { beta: { default: 0 } }
compute: output = alpha as T * input + beta as T;

examples:
  - attributes: { alpha: 2, beta: 1 }
    inputs:  { input: [-4, 1] }
    outputs: { output: [-7, 3] }
