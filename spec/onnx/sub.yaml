op: Sub
family: arithmetic
summary: Subtracts `b` from `a` element by element.

compute: output = a - b;

examples:
  - inputs:  { a: [[5], [7]], b: [1, 2] }
    outputs: { output: [[4, 3], [6, 5]] }
