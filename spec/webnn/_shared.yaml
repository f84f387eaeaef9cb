summary: Operators of the W3C's Web Neural Network API.

type_sets:
  any: [f32, f16, i64, u64, i32, u32, i8, u8]

each_operand:
  where:
    - check: 1 <= elements(operand) && elements(operand) <= 0x7fff_ffff
      says: every operand must have from 1 to 2^31 - 1 elements

families:
  binary:
    inputs:
      a: { type: T }
      b: { type: T }
    outputs:
      output: { type: T, shape: { broadcast: [a, b] } }
    types:
      T: any
