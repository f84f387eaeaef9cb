op: grid_sample
summary: Bilinear, zero padding, align_corners false.
inputs:
  input: { type: f32, shape: [N, C, H, W] }
  grid:  { type: f32, shape: [N, OH, OW, 2] }
outputs:
  output: { type: f32, shape: [N, C, OH, OW] }
compute: |
  let x = ((grid[n, oy, ox, 0] + 1.0) * W as f32 - 1.0) * 0.5;
  let y = ((grid[n, oy, ox, 1] + 1.0) * H as f32 - 1.0) * 0.5;
  let (x0, y0) = (floor(x) as i32, floor(y) as i32);
  let (fx, fy) = (x - floor(x), y - floor(y));
  let at = |j, i| if 0 <= j && j < H && 0 <= i && i < W { input[n, c, j, i] } else { 0.0 };
  output[n, c, oy, ox] = (at(y0, x0) * (1.0 - fx) + at(y0, x0 + 1) * fx) * (1.0 - fy)
                       + (at(y0 + 1, x0) * (1.0 - fx) + at(y0 + 1, x0 + 1) * fx) * fy;
examples:
  - inputs:  { input: [[[[4, 8], [12, 16]]]], grid: [[[[0, 0], [-0.5, -0.5], [1, 1]]]] }
    outputs: { output: [[[[10, 4, 4]]]] }
