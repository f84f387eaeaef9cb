op: add
opcode: 14
family: arithmetic
summary: Adds two tensors.

needs: [{ if: { T: i32 }, profile: [pro-int, pro-fp] }]
compute: output = checked(input1 + input2);

examples:
  - inputs:  { input1: [[1], [2]], input2: [[10, 20]] }
    outputs: { output: [[11, 21], [12, 22]] }
