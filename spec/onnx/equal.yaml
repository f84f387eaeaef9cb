op: Equal
family: comparison
since: 7
summary: Tells where `a` equals `b`.

types: { T: any }
compute: output = a == b;

examples:
  - inputs:  { a: [1, 2, 3], b: 2 }
    outputs: { output: [false, true, false] }
