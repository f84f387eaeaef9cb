op: affine
summary: Mixes tensors with and without indices, attributes of each kind, and a check on the data.

attributes:
  activation: { enum: [none, relu, square], default: none }
  negate: { type: bool, default: false }
  slope:  { type: f32, default: 0.1 }
inputs:
  x:       { type: T, shape: [..N, C] }
  bias:    { type: T, shape: [C] }
  divisor: { type: T }
  offset:  { type: T, shape: [] }
outputs:
  y: { type: T, shape: [..N, C] }
types:
  T: [f16, f32]
where:
  - rank(x) <= 4

compute: |
  require!(divisor != 0, "the divisor is {divisor} in channel {c}");
  let v = x / divisor + bias[c] + offset;
  let v = if activation == relu { if v < 0 { v * slope as T } else { v } } else if activation == square { v * v } else { v };
  y[n, c] = if negate { -v } else { v };
