op: Min
family: variadic
summary: Takes the least of any number of tensors, element by element.

types: { T: numbers }
compute: output = min_of(inputs);

examples:
  - inputs:  { inputs: [[1, 8], [[2], [5]], 3] }
    outputs: { output: [[1, 2], [1, 3]] }
