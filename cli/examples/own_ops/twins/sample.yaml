op: sample
summary: Doubles the height and the width of images.
inputs:  { image:  { type: f32, shape: [N, H, W, C] } }
outputs: { larger: { type: f32, shape: [N, 2 * H, 2 * W, C] } }
compute: larger[n, y, x, c] = image[n, y / 2, x / 2, c];
