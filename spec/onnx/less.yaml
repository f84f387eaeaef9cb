op: Less
family: comparison
since: 7
summary: Tells where `a` is less than `b`.

compute: output = a < b;

examples:
  - inputs:  { a: [1, 2, 3], b: 2 }
    outputs: { output: [true, false, false] }
