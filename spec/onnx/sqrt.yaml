op: Sqrt
family: unary
summary: Takes the square root.

compute: output = sqrt(input);

examples:
  - inputs:  { input: [9, 0, -1] }
    outputs: { output: [3, 0, .nan] }
