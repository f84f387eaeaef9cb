op: Div
family: arithmetic
summary: Divides `a` by `b` element by element.
description: An integer quotient is rounded towards zero, and an integer divided by zero is zero.

compute: output = a / b;

examples:
  - inputs:  { a: [7, 1], b: [2, 0] }
    outputs: { output: [3.5, .inf] }
  - types: { T: [i32, i64] }
    inputs:  { a: [7, -7], b: 2 }
    outputs: { output: [3, -3] }
