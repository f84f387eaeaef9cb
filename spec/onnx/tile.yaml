op: Tile
family: layout
since: 6
summary: Repeats a tensor along each axis.

inputs: { repeats: { type: sizes, length: rank(data) } }

where:
  - { check: all(repeats >= 0), says: no number of repeats may be negative }
dims:
  ..Out: In * repeats

compute: output[positions(repeats) * In + i] = data[i];

examples:
  - inputs:  { data: [[1, 2]], repeats: [2, 2] }
    outputs: { output: [[1, 2, 1, 2], [1, 2, 1, 2]] }
