op: identity
opcode: 67
family: unary
summary: Copies a tensor.

types: { T: every }
needs: [{ if: { T: [bool, integers] }, profile: [pro-int, pro-fp] }]
compute: output = input1;

examples:
  - inputs:  { input1: [0, 1] }
    outputs: { output: [0, 1] }
