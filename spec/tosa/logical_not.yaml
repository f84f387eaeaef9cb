op: logical_not
opcode: 39
family: unary
summary: Turns each truth value into its opposite.

types: { T: bool }
needs: [{ profile: [pro-int, pro-fp] }]
compute: output = !input1;

examples:
  - inputs:  { input1: [true, false] }
    outputs: { output: [false, true] }
