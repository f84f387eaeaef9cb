op: BitwiseAnd
family: binary
since: 18
summary: Sets each bit where both `a` and `b` are set.

types: { T: integers }
compute: output = a & b;

examples:
  - inputs:  { a: [12], b: 10 }
    outputs: { output: [8] }
