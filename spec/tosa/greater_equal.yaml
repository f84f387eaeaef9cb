op: greater_equal
opcode: 47
family: comparison
summary: Is true where the first tensor is not below the second.

compute: output = input1 >= input2;

examples:
  - inputs:  { input1: [1, 2, 3], input2: [2] }
    outputs: { output: [false, true, true] }
  - inputs:  { input1: [.nan], input2: [.nan] }
    outputs: { output: [false] }
