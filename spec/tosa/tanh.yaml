op: tanh
opcode: 13
family: activation
summary: Takes the hyperbolic tangent.

compute: output = tanh(input);

examples:
  - inputs:  { input: [0, 0.5, -200, 200] }
    outputs: { output: [0, 0.4621172, -1, 1] }
