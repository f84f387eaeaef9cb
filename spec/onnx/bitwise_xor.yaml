op: BitwiseXor
family: binary
since: 18
summary: Sets each bit where just one of `a` and `b` is set.

types: { T: integers }
compute: output = a ^ b;

examples:
  - inputs:  { a: [12], b: 10 }
    outputs: { output: [6] }
