op: exp
opcode: 36
family: unary
summary: Raises e to each element.

compute: output = exp(input1);

examples:
  - inputs:  { input1: [0, 1, -.inf, 100] }
    outputs: { output: [1, 2.7182818, 0, .inf] }
