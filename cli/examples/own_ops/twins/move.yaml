op: pick
summary: Picks rows by index.
inputs:
  rows: { type: f32, shape: [N, K, C] }
  at:   { type: i32, shape: [N, W] }
outputs:
  picked: { type: f32, shape: [N, W, C] }
compute: picked[n, w, c] = rows[n, at[n, w], c];
