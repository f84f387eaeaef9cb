op: IsNaN
family: float_test
since: 9
summary: Tells which elements are NaN.

compute: output = is_nan(input);

examples:
  - inputs:  { input: [.nan, 1] }
    outputs: { output: [true, false] }
