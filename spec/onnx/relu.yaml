op: Relu
family: unary
summary: Replaces each negative element by zero.

types: { T: signed }
compute: output = max(input, 0);

examples:
  - inputs:  { input: [-3, 0, 7] }
    outputs: { output: [0, 0, 7] }
