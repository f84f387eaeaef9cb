op: reduce_max
opcode: 50
family: [reduction, nan_mode]
summary: Takes the greatest element along an axis.

types: { T: [integers, i64, floats] }

compute: |
  let greatest = max_of(|k| number_or(input[a, k, b], bottom()));
  output[a, 0, b] = nan_if(all(|k| is_nan(input[a, k, b])), greatest);

examples:
  - attributes: { axis: 0 }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [[4, 5, 6]] }
  - attributes: { axis: 0 }
    inputs:  { input: [1, .nan] }
    outputs: { output: [.nan] }
  - attributes: { axis: 1, nan_mode: IGNORE }
    inputs:  { input: [[1, .nan], [.nan, .nan]] }
    outputs: { output: [[1], [.nan]] }
