op: lookup
summary: Reads and writes single elements by index, with no check of its own on them.

inputs:
  table:   { type: T, shape: [H, W] }
  rows:    { type: I, shape: [N, M] }
  columns: { type: I, shape: [N, M] }
outputs:
  found:   { type: T, shape: [N, M] }
  placed:  { type: T, shape: [N, W] }
types:
  T: [u8, f32]
  I: [i8, i32, i64]

compute: |
  found[n, m] = table[rows[n, m], columns[n, m]];
  placed[n, columns[n, m]] = found[n, m];
