op: clamp
opcode: 10
family: activation
summary: Keeps each element between two bounds.

attributes:
  min_val:  { type: T }
  max_val:  { type: T }
  nan_mode: { enum: NanMode, default: PROPAGATE, doc: Whether a NaN is kept or becomes `min_val`. }
types: { T: [i8, i16, unsigned, floats] }
needs:
  - { if: { T: i16 }, extension: int16 }
  - { if: { T: unsigned }, extension: more_types }
where:
  - { check: min_val <= max_val, says: "min_val must not be above max_val, and neither may be NaN" }

compute: output = clamp(number_or(input, min_val), min_val, max_val);

examples:
  - attributes: { min_val: -1, max_val: 6 }
    inputs:  { input: [-5, 3, 9] }
    outputs: { output: [-1, 3, 6] }
  - attributes: { min_val: 0, max_val: 1 }
    inputs:  { input: [.nan] }
    outputs: { output: [.nan] }
  - attributes: { min_val: 0, max_val: 1, nan_mode: IGNORE }
    inputs:  { input: [.nan] }
    outputs: { output: [0] }
