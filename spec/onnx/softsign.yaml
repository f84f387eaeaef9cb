op: Softsign
family: unary
summary: Divides each element by one more than its magnitude.

compute: output = input / (1 + abs(input));

examples:
  - inputs:  { input: [-3, 0, 1] }
    outputs: { output: [-0.75, 0, 0.5] }
