op: erf
opcode: 11
family: activation
summary: Takes the error function.

compute: output = erf(input);

examples:
  - inputs:  { input: [0, 0.5, -13.25, .inf] }
    outputs: { output: [0, 0.5204999, -1, 1] }
