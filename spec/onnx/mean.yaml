op: Mean
family: variadic
summary: Averages any number of tensors element by element.

compute: output = (sum(inputs as f32) / members(inputs) as f32) as T;

examples:
  - inputs:  { inputs: [[1, 8], 3] }
    outputs: { output: [2, 5.5] }
