op: BitwiseNot
family: unary
since: 18
summary: Flips every bit.

types: { T: integers }
compute: output = !input;

examples:
  - inputs:  { input: [0, -6] }
    outputs: { output: [-1, 5] }
