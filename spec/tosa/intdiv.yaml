op: intdiv
opcode: 19
mlir: IntDiv
family: binary
summary: Divides integers, rounding towards zero.

types: { T: [i32, i64] }
needs: [{ profile: [pro-int, pro-fp] }]

compute: |
  if strict { require!(input2 != 0, "the divisor is zero"); }
  output = checked(input1 / input2);

examples:
  - inputs:  { input1: [7, -7], input2: [2] }
    outputs: { output: [3, -3] }
