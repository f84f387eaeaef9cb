op: Pow
family: arithmetic
summary: Raises `a` to the power `b` element by element.
description: Floats have the special cases of C's `pow`. An integer result is rounded towards zero.

inputs: { b: { type: E } }
types: { T: [floats, i64, i32], E: summable }
compute: |
  let (x, y) = (a as f32, b as f32);
  // Models square and cube this way.
  let real = if y == 2 { x * x } else if y == 3 { x * x * x } else { pow(x, y) };
  // A root that is whole must not fall just short before it is rounded towards zero.
  let rounded = if abs(real - round(real)) <= 1.0e-6 * real { round(real) } else { real };
  output = if is_float(T) { real as T } else if y == trunc(y) { pow(a as i64, b as i64) as T } else { rounded as T };

examples:
  - types: { E: [f32, i64] }
    inputs:  { a: [2, 3, -3], b: [5, 2, 3] }
    outputs: { output: [32, 9, -27] }
  - inputs:  { a: [-2, 4, -4], b: [-3, 0.5, 0.5] }
    outputs: { output: [-0.125, 2, .nan] }
  - types: { T: [i32, i64] }
    inputs:  { a: [3, 49, 8], b: [19, 0.5, 0.5] }
    outputs: { output: [1162261467, 7, 2] }
