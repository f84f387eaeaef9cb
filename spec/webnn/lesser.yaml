op: lesser
family: comparison
summary: Gives 1 where `a` is below `b`, and 0 elsewhere.

compute: output = (a < b) as u8;

examples:
  - inputs:  { a: [1, 2, 3], b: 2 }
    outputs: { output: [1, 0, 0] }
  - inputs:  { a: .nan, b: .nan }
    outputs: { output: 0 }
