op: Not
family: unary
summary: Negates each boolean.

types: { T: bool }
compute: output = !input;

examples:
  - inputs:  { input: [true, false] }
    outputs: { output: [false, true] }
