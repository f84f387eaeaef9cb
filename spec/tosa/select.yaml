op: select
opcode: 44
family: any_rank
summary: Takes each element from the second tensor where the first is true, and else from the third.

inputs:  { input1: { type: bool }, input2: { type: T }, input3: { type: T } }
outputs: { output: { type: T, shape: { broadcast: [input1, input2, input3] } } }
types: { T: [bool, integers, unsigned, i64, floats] }
needs: [{ if: { T: bool }, profile: [pro-int, pro-fp] }]
where:
  - rank(input1) == rank(input2) && rank(input1) == rank(input3)

compute: output = if input1 { input2 } else { input3 };

examples:
  - inputs:  { input1: [true, false], input2: [1, 2], input3: [9] }
    outputs: { output: [1, 9] }
