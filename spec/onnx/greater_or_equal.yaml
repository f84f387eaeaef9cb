op: GreaterOrEqual
family: comparison
since: 12
summary: Tells where `a` is at least `b`.

compute: output = a >= b;

examples:
  - inputs:  { a: [1, 2, 3], b: 2 }
    outputs: { output: [false, true, true] }
