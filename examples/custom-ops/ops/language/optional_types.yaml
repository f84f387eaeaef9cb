op: optional_types
summary: Masks and shifts a row, by inputs that may be left out and that have types of their own.

inputs:
  input: { type: f32, shape: [N] }
  mask:  { type: M, shape: [N], default: 1 }
  shift: { type: Q, shape: [], default: 2 }
outputs:
  output: { type: Q, shape: [N], default_type: u8 }
types:
  M: [bool, f32]
  Q: [i8, u8]

compute: output[n] = (input[n] * mask[n] as f32) as Q + flat(shift, 0);

examples:
  - inputs:  { input: [1, 5] }
    outputs: { output: [3, 7] }
  - inputs:  { input: [1, 5], mask: [1, 0], shift: -4 }
    outputs: { output: [-3, -4] }
