op: Add
family: arithmetic
summary: Adds two tensors element by element.

compute: output = a + b;

examples:
  - inputs:  { a: [[1, 2], [3, 4]], b: [10, 20] }
    outputs: { output: [[11, 22], [13, 24]] }
