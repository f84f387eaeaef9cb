op: Max
family: variadic
summary: Takes the greatest of any number of tensors, element by element.

types: { T: numbers }
compute: output = max_of(inputs);

examples:
  - inputs:  { inputs: [[1, 8], [[2], [5]], 3] }
    outputs: { output: [[3, 8], [5, 8]] }
