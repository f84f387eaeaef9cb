op: And
family: binary
since: 7
summary: Tells where both `a` and `b` are true.

types: { T: bool }
compute: output = a & b;

examples:
  - inputs:  { a: [true, true, false], b: [true, false, false] }
    outputs: { output: [true, false, false] }
