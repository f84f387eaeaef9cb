op: Neg
family: unary
summary: Changes the sign of each element.

types: { T: signed }
compute: output = -input;

examples:
  - inputs:  { input: [-3, 7] }
    outputs: { output: [3, -7] }
