op: Or
family: binary
since: 7
summary: Tells where either `a` or `b` is true.

types: { T: bool }
compute: output = a | b;

examples:
  - inputs:  { a: [true, true, false], b: [true, false, false] }
    outputs: { output: [true, true, false] }
