op: logical_left_shift
opcode: 21
family: shift
summary: Shifts bits up.

needs: [{ profile: [pro-int, pro-fp] }]
compute: output = input1 << places(input2);

examples:
  - inputs:  { input1: [3, -1], input2: [2] }
    outputs: { output: [12, -4] }
