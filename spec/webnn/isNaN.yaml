op: isNaN
family: test
summary: Gives 1 for each NaN, and 0 for each other element.

compute: output = is_nan(a) as u8;

examples:
  - inputs:  { a: [.nan, .inf, -.inf, 0, 65504] }
    outputs: { output: [1, 0, 0, 0, 0] }
