op: minimum
opcode: 26
family: [arithmetic, nan_mode]
summary: Takes the lesser of two elements.

compute: output = min(number_or(input1, input2), number_or(input2, input1));

examples:
  - inputs:  { input1: [1, 2], input2: [2, 1] }
    outputs: { output: [1, 1] }
  - inputs:  { input1: [.nan, 1], input2: [1, .nan] }
    outputs: { output: [.nan, .nan] }
  - attributes: { nan_mode: IGNORE }
    inputs:  { input1: [.nan, 1, .nan], input2: [1, .nan, .nan] }
    outputs: { output: [1, 1, .nan] }
