op: Abs
family: unary
summary: Takes the magnitude of each element.

types: { T: numbers }
compute: output = abs(input);

examples:
  - inputs:  { input: [-3, 0, 7] }
    outputs: { output: [3, 0, 7] }
