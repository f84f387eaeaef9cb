op: EyeLike
since: 9
summary: Makes a matrix of the shape of another, with ones on a diagonal and zeros elsewhere.

attributes:
  dtype: { enum: { undefined: 0, f32: 1, i32: 6, i64: 7, bool: 9, f16: 10 }, default: undefined, doc: "By default, the type of `input`." }
  k:     { type: i64, default: 0, doc: How far above the main diagonal the ones are. }
inputs:  { input: { type: I, shape: [R, C] } }
outputs: { output: { type: O, shape: [R, C] } }
types:   { I: [f32, f16, i64, i32, bool], O: [f32, f16, i64, i32, bool] }
implies:
  - { same: [O, dtype] }
  - { if: { dtype: undefined, I: f32 }, then: { O: f32 } }
  - { if: { dtype: undefined, I: f16 }, then: { O: f16 } }
  - { if: { dtype: undefined, I: i64 }, then: { O: i64 } }
  - { if: { dtype: undefined, I: i32 }, then: { O: i32 } }
  - { if: { dtype: undefined, I: bool }, then: { O: bool } }

compute: output[r, c] = (c - r == k) as O;

examples:
  - attributes: { k: 1 }
    types: { I: i32, O: i32 }
    inputs:  { input: [[5, 5, 5], [5, 5, 5]] }
    outputs: { output: [[0, 1, 0], [0, 0, 1]] }
