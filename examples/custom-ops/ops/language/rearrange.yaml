op: rearrange
summary: Moves elements by index arithmetic alone.

attributes:
  shift: { type: i32, default: 1 }
inputs:
  a: { type: T, shape: [R, A] }
  b: { type: T, shape: [R, B] }
outputs:
  joined:     { type: T, shape: [R, A + B] }
  transposed: { type: T, shape: [A, R] }
  rolled:     { type: T, shape: [R, A] }
  spaced:     { type: T, shape: [R, 2 * B] }
  diagonal:   { type: T, shape: ["min(R, A)"] }
  wrapped:    { type: T, shape: [R, B] }
types:
  T: [bool, i16, f32, i64]

compute: |
  joined[r, i + 0] = a[r, i];
  joined[r, j + A] = b[r, j];
  transposed[i, r] = a[r, i];
  rolled[r, i] = a[R - 1 - r, (i - shift) % A];
  spaced[r, 2 * j + 1] = b[r, j];
  diagonal[d] = a[d + 0, d + 0];
  wrapped[r, j] = a[(r + j) % R, (r * j) / -3 % A];
