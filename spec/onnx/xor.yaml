op: Xor
family: binary
since: 7
summary: Tells where just one of `a` and `b` is true.

types: { T: bool }
compute: output = a ^ b;

examples:
  - inputs:  { a: [true, true, false], b: [true, false, false] }
    outputs: { output: [false, true, false] }
