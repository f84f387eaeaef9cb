op: div
family: binary
summary: Divides `a` by `b` element by element.
description: An integer quotient is rounded towards zero, and an integer divided by zero is zero.

compute: output = a / b;
accuracy: { ulp: 2 }

examples:
  - inputs:  { a: [7, -7, 1], b: [2, 2, 0] }
    outputs: { output: [3.5, -3.5, .inf] }
  - inputs:  { a: [7, -7, 1], b: [2, 2, 0] }
    outputs: { output: [3, -3, 0] }
    types: { T: [i8, i32, i64] }
