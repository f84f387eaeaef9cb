op: bitwise_and
opcode: 16
family: bitwise
summary: Keeps the bits that both tensors have.

compute: output = input1 & input2;

examples:
  - inputs:  { input1: [12, -1], input2: [10] }
    outputs: { output: [8, 10] }
