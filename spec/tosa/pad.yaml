op: pad
opcode: 55
family: layout
summary: Surrounds a tensor with one value.

inputs:
  padding:   { type: sizes, length: 2 * rank(input1), doc: Before and after each axis. }
  pad_const: { type: T, shape: [1], constant: true }
where:
  - rank(input1) >= 1
  - all(padding >= 0)
dims:
  ..Out: before(padding) + In + after(padding)

compute: |
  output = pad_const;
  output[before(padding) + i] = input1[i];

examples:
  - inputs:  { input1: [[1, 2]], padding: [1, 0, 0, 1], pad_const: [9] }
    outputs: { output: [[9, 9, 9], [1, 2, 9]] }
