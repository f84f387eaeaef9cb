op: rotary_embedding
summary: Turns each pair of channels through an angle that grows with the token's position.
description: Channel `i` is paired with channel `i + D / 2`, and turns by `position / base^(2i / D)`.

attributes:
  base:  { type: f32, default: 10000 }
  first: { type: u32, default: 0, doc: The position of the first token. }
inputs:
  input: { type: T, shape: [..Heads, S, D] }
outputs:
  output: { type: T, shape: [..Heads, S, D] }
locals:
  turn: { type: f32, shape: [2, S, HALF] }
types:
  T: [f16, bf16, f32]
where:
  - D % 2 == 0
  - base >= 1
dims:
  HALF: D / 2

compute: |
  let angle = (first + t) as f32 * pow(base, -(i as f32) / HALF as f32);
  turn[0, t, i] = cos(angle);
  turn[1, t, i] = sin(angle);
  let (x, y) = (input[h, s, j + 0] as f32, input[h, s, j + HALF] as f32);
  output[h, s, j + 0] = (x * turn[0, s, j] - y * turn[1, s, j]) as T;
  output[h, s, j + HALF] = (y * turn[0, s, j] + x * turn[1, s, j]) as T;

examples:
  - attributes: { base: 4 }
    inputs:  { input: [[1, 2, 3, 4], [1, 0, 0, 1]] }
    outputs: { output: [[1, 2, 3, 4], [0.540302, -0.479426, 0.841471, 0.877583]] }
