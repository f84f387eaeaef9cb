op: concat
opcode: 54
family: layout
summary: Joins tensors along an axis.

attributes: { axis: { type: i32 } }
inputs:  { input1: { shape: [..A(axis), K, ..B], many: { K: Parts } } }
outputs: { output: { shape: [..A, sum(Parts), ..B] } }
needs:
  - { if: { T: bool }, profile: [pro-int, pro-fp] }
  - { if: { T: i16 }, extension: int16 }
limits:
  - members(input1) <= MAX_LIST

compute: output[a, sum(Parts[axes(member)]) + k, b] = input1[a, k, b];

examples:
  - attributes: { axis: 1 }
    inputs:  { input1: [[[1], [2]], [[3, 4], [5, 6]], [[7], [8]]] }
    outputs: { output: [[1, 3, 4, 7], [2, 5, 6, 8]] }
