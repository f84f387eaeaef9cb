op: equal
opcode: 45
family: comparison
summary: Is true where the first tensor equals the second.

types: { T: [bool, i32, i64, floats] }
needs: [{ if: { T: bool }, extension: more_types }]
compute: output = input1 == input2;

examples:
  - inputs:  { input1: [1, 2, 3], input2: [2] }
    outputs: { output: [false, true, false] }
  - inputs:  { input1: [.nan], input2: [.nan] }
    outputs: { output: [false] }
