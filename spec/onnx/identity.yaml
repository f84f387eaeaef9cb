op: Identity
family: unary
summary: Copies a tensor.

types: { T: storable }
compute: output = input;

examples:
  - inputs:  { input: [3, 7] }
    outputs: { output: [3, 7] }
