op: log
opcode: 38
family: unary
summary: Takes the natural logarithm.

compute: output = log(input1);

examples:
  - inputs:  { input1: [1, 2, 0, -1] }
    outputs: { output: [0, 0.6931472, -.inf, .nan] }
