op: argmax
opcode: 0
mlir: ArgMax
family: [along_axis, nan_mode]
summary: Finds the position of the first greatest element along an axis.

outputs: { output: { type: O, shape: [..A, ..B] } }
types: { T: [integers, i64, fp8, floats], O: [i32, i64] }
needs:
  - { if: { T: i16 }, extension: int16 }
  - { if: { T: i32 }, extension: more_types }

compute: |
  let best = max_of(|k| number_or(input[a, k, b], bottom()));
  let is_best = |x| x == best || (is_nan(x) && is_nan(best));
  // If every element is a NaN that is ignored, none is found, and the result is 0.
  output[a, b] = min_of(|k| if is_best(input[a, k, b]) { k as O } else { K as O }) % K as O;

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[1, 5, 5], [4, 2, 3]] }
    outputs: { output: [1, 0] }
  - attributes: { axis: 0 }
    inputs:  { input: [1, .nan, 3] }
    outputs: { output: 1 }
  - attributes: { axis: 1, nan_mode: IGNORE }
    inputs:  { input: [[1, .nan, 3], [.nan, .nan, .nan]] }
    outputs: { output: [2, 0] }
