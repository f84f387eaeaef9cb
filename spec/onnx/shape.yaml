op: Shape
summary: Gives the sizes of some of a tensor's axes.

attributes:
  start: { type: i64, default: 0, doc: The first axis. }
  end:   { type: i64, default: 9223372036854775807, doc: The axis after the last. }
inputs:  { data: { type: T, shape: [..In] } }
outputs: { shape: { type: i64, shape: [R] } }
types:   { T: storable }

helpers: let within = |axis| from_start(clamp(axis, -len(In), len(In)), len(In));
dims:
  R: max(within(end) - within(start), 0)

compute: shape[r] = item(In, within(start) + r) as i64;

examples:
  - inputs:  { data: [[1, 0, 1], [0, 1, 0]] }
    outputs: { shape: [2, 3] }
  - attributes: { start: -1 }
    inputs:  { data: [[1, 0, 1], [0, 1, 0]] }
    outputs: { shape: [3] }
  - attributes: { start: 1, end: 1 }
    inputs:  { data: [[1, 0]] }
    outputs: { shape: [] }
