op: tile
family: layout
summary: Repeats a tensor along each axis.

attributes: { repetitions: { type: [u32], length: rank(input) } }
dims:
  ..Out: In * repetitions

compute: output[positions(repetitions) * In + i] = input[i];

examples:
  - attributes: { repetitions: [2, 2] }
    inputs:  { input: [[1, 2]] }
    outputs: { output: [[1, 2, 1, 2], [1, 2, 1, 2]] }
