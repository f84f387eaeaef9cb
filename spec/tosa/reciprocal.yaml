op: reciprocal
opcode: 41
family: unary
summary: Divides one by each element.

accuracy: { ulp: 1 }
compute: output = 1 / input1;

examples:
  - inputs:  { input1: [4, -0.5, 0, .inf] }
    outputs: { output: [0.25, -2, .inf, 0] }
