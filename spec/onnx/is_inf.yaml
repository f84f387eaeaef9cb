op: IsInf
family: float_test
since: 10
summary: Tells which elements are infinite.

attributes:
  detect_negative: { type: bool, default: true }
  detect_positive: { type: bool, default: true }
compute: output = (detect_positive && input as f32 == f32::INFINITY) || (detect_negative && input as f32 == f32::NEG_INFINITY);

examples:
  - attributes: { detect_negative: false }
    types: { T: floats }
    inputs:  { input: [.nan, .inf, -.inf, 1] }
    outputs: { output: [false, true, false, false] }
