op: Sign
family: unary
since: 9
summary: Gives -1, 0 or 1 by the sign of each element.

types: { T: numbers }
compute: output = sign(input);

examples:
  - inputs:  { input: [-3, 0, 7] }
    outputs: { output: [-1, 0, 1] }
