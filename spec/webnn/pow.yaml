op: pow
family: binary
summary: Raises `a` to the power `b` element by element.
description: Floats have the special cases of C's `pow`. Integers wrap, and a negative power is rounded towards zero.

compute: output = pow(a, b);
accuracy: { ulp: 8 }

examples:
  - inputs:  { a: [2, 3, 0], b: [5, 2, 0] }
    outputs: { output: [32, 9, 1] }
  - inputs:  { a: [-2, 4, -4], b: [-3, 0.5, 0.5] }
    outputs: { output: [-0.125, 2, .nan] }
