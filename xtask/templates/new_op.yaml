# yaml-language-server: $schema=../../generated/op.schema.json
op: NAME
summary: Scales each channel, and adds an offset.

attributes:
  offset: { type: f32, default: 0, doc: Added to every result. }
inputs:
  input: { type: T, shape: [..Rows, C] }
  scale: { type: T, shape: [C] }
outputs:
  output: { type: T, shape: [..Rows, C] }
types:
  T: [f16, f32]

compute: |
  output[r, c] = input[r, c] * scale[c] + offset as T;

examples:
  - attributes: { offset: 1 }
    inputs:  { input: [[1, 2], [3, 4]], scale: [10, 100] }
    outputs: { output: [[11, 201], [31, 401]] }
