op: window
summary: Takes the greatest of each three by three pixels.
inputs:  { image:  { type: f32, shape: [N, H, W, C] } }
outputs: { peaks: { type: f32, shape: [N, H - 2, W - 2, C] } }
where: [H >= 3, W >= 3]
compute: |
  peaks[n, y, x, c] = max_of(|i: 0..3, j: 0..3| image[n, y + i, x + j, c]);
