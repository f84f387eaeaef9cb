op: sub
opcode: 29
family: arithmetic
summary: Subtracts the second tensor from the first.

needs: [{ if: { T: i32 }, profile: [pro-int, pro-fp] }]
compute: output = checked(input1 - input2);

examples:
  - inputs:  { input1: [[1], [2]], input2: [[10, 20]] }
    outputs: { output: [[-9, -19], [-8, -18]] }
