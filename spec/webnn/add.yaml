op: add
family: binary
summary: Adds two tensors element by element.
description: Integers wrap.

compute: output = a + b;
accuracy: { ulp: 1 }

examples:
  - inputs:  { a: [[1, 2], [3, 4]], b: [10, 20] }
    outputs: { output: [[11, 22], [13, 24]] }
  - inputs:  { a: 127, b: 1 }
    outputs: { output: -128 }
    types: { T: i8 }
