op: logicalOr
family: logical
summary: Gives 1 where `a` or `b` is not zero, and 0 elsewhere.

compute: output = ((a != 0) | (b != 0)) as u8;

examples:
  - inputs:  { a: [2, 255, 0, 0], b: [1, 0, 8, 0] }
    outputs: { output: [1, 1, 1, 0] }
