op: sub
family: binary
summary: Subtracts `b` from `a` element by element.
description: Integers wrap.

compute: output = a - b;
accuracy: { ulp: 1 }

examples:
  - inputs:  { a: [[10], [20]], b: [1, 2] }
    outputs: { output: [[9, 8], [19, 18]] }
