op: Mul
family: arithmetic
summary: Multiplies two tensors element by element.

compute: output = a * b;

examples:
  - inputs:  { a: [2, 3], b: 4 }
    outputs: { output: [8, 12] }
