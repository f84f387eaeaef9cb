op: maximum
opcode: 25
family: [arithmetic, nan_mode]
summary: Takes the greater of two elements.

compute: output = max(number_or(input1, input2), number_or(input2, input1));

examples:
  - inputs:  { input1: [1, 2], input2: [2, 1] }
    outputs: { output: [2, 2] }
  - inputs:  { input1: [.nan, 1], input2: [1, .nan] }
    outputs: { output: [.nan, .nan] }
  - attributes: { nan_mode: IGNORE }
    inputs:  { input1: [.nan, 1, .nan], input2: [1, .nan, .nan] }
    outputs: { output: [1, 1, .nan] }
