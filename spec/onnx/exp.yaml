op: Exp
family: unary
summary: Raises e to each element.

compute: output = exp(input);

examples:
  - inputs:  { input: [0, 1, -.inf] }
    outputs: { output: [1, 2.7182818, 0] }
