op: argmax
opcode: 0
mlir: ArgMax
family: [along_axis, nan_mode]
summary: Finds the position of the first greatest element along an axis.

outputs: { output: { type: i32, shape: [..A, ..B] } }
types: { T: [i8, i16, fp8, floats] }
needs: [{ if: { T: i16 }, extension: int16 }]

compute: |
  let best = max_of(|k| number_or(input[a, k, b], bottom()));
  let is_best = |x| x == best || (is_nan(x) && is_nan(best));
  // If every element is a NaN that is ignored, none is found, and the result is 0.
  output[a, b] = min_of(|k| if is_best(input[a, k, b]) { k as i32 } else { K as i32 }) % K as i32;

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
