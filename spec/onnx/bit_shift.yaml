op: BitShift
family: binary
since: 11
summary: Shifts the bits of `a` by `b` places.

attributes: { direction: { enum: [LEFT, RIGHT] } }
types: { T: unsigned }
compute: output = if direction == LEFT { a << b } else { a >> b };

examples:
  - attributes: { direction: LEFT }
    types: { T: u8 }
    inputs:  { a: [1, 129], b: [3, 1] }
    outputs: { output: [8, 2] }
  - attributes: { direction: RIGHT }
    inputs:  { a: [16, 5], b: 1 }
    outputs: { output: [8, 2] }
