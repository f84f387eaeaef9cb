op: Size
summary: Counts a tensor's elements.

inputs:  { data: { type: T, shape: [..In] } }
outputs: { size: { type: i64, shape: [] } }
types:   { T: storable }

compute: size = elements(In) as i64;

examples:
  - inputs:  { data: [[1, 0, 1], [0, 1, 0]] }
    outputs: { size: 6 }
