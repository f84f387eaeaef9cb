op: Tanh
family: unary
summary: Takes the hyperbolic tangent.

compute: output = tanh(input);

examples:
  - inputs:  { input: [0, 0.5, -200] }
    outputs: { output: [0, 0.4621172, -1] }
