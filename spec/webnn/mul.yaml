op: mul
family: binary
summary: Multiplies two tensors element by element.
description: Integers wrap.

compute: output = a * b;
accuracy: { ulp: 1 }

examples:
  - inputs:  { a: [1, 2, 3], b: 4 }
    outputs: { output: [4, 8, 12] }
