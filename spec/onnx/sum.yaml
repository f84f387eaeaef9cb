op: Sum
family: variadic
summary: Adds any number of tensors element by element.

compute: output = sum(inputs as f32) as T;

examples:
  - inputs:  { inputs: [[1, 8], [[2], [5]], 3] }
    outputs: { output: [[6, 13], [9, 16]] }
