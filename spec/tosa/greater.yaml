op: greater
opcode: 46
family: comparison
summary: Is true where the first tensor is above the second.

compute: output = input1 > input2;

examples:
  - inputs:  { input1: [1, 2, 3], input2: [2] }
    outputs: { output: [false, false, true] }
  - inputs:  { input1: [.nan], input2: [.nan] }
    outputs: { output: [false] }
