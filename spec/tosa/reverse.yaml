op: reverse
opcode: 57
family: layout
summary: Reverses the order along an axis.

attributes: { axis: { type: i32 } }
inputs:  { input1: { shape: [..A(axis), K, ..B] } }
outputs: { output: { shape: [..A, K, ..B] } }

compute: output[a, k, b] = input1[a, K - 1 - k, b];

examples:
  - attributes: { axis: 1 }
    inputs:  { input1: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[3, 2, 1], [6, 5, 4]] }
