op: ConstantOfShape
since: 9
summary: Makes a tensor whose elements are all the same.

inputs:
  shape: { type: sizes }
  value: { type: T, optional: true, doc: "By default, an `f32` zero." }
outputs: { output: { type: T, shape: [..Out], default_type: f32 } }
types:   { T: storable }

where:
  - { check: all(shape >= 0), says: no size may be negative }
  - { check: "!given(value) || elements(value) == 1", says: value must be one number }
dims:
  ..Out: shape

compute: output[o] = if given(value) { flat(value, 0) } else { 0 as T };

examples:
  - inputs:  { shape: [1, 2], value: [7] }
    outputs: { output: [[7, 7]] }
  - types: { T: f32 }
    inputs:  { shape: [] }
    outputs: { output: 0 }
