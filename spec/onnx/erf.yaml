op: Erf
family: unary
since: 9
summary: Takes the error function.

compute: output = erf(input);

examples:
  - inputs:  { input: [0, 0.5, -14] }
    outputs: { output: [0, 0.5204999, -1] }
