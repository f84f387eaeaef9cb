op: LessOrEqual
family: comparison
since: 12
summary: Tells where `a` is at most `b`.

compute: output = a <= b;

examples:
  - inputs:  { a: [1, 2, 3], b: 2 }
    outputs: { output: [true, true, false] }
