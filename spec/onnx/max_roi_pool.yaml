op: MaxRoiPool
summary: Cuts each region of an image into bins of whole pixels, and takes the greatest element of each.
description: A bin that is outside the image gives 0.

attributes:
  pooled_shape:  { type: [u32], length: 2 }
  spatial_scale: { type: f32, default: 1, tested_with: [1, 0.5], doc: From the units of `rois` to pixels. }
inputs:
  x:    { type: T, shape: [N, C, H, W] }
  rois: { type: T, shape: [R, 5], doc: "The image, and then the left, top, right and bottom pixels." }
outputs: { y: { type: T, shape: [R, C, OH, OW] } }
types:   { T: floats }
dims:    { OH: "pooled_shape[0]", OW: "pooled_shape[1]" }

compute: |
  let image = rois[r, 0] as i32;
  require!(0 <= image && image < N, "image {image} is outside a batch of {N}");
  let range = |axis, bin, bins, size| {
      let edge = |at| round(rois[r, at] as f32 * spatial_scale) as i32 as i64;
      let length = max(edge(axis + 2) - edge(axis) + 1, 1);
      (clamp(edge(axis) + bin * length / bins, 0, size), clamp(edge(axis) + ((bin + 1) * length + bins - 1) / bins, 0, size))
  };
  let ((top, bottom), (left, right)) = (range(2, oy, OH, H), range(1, ox, OW, W));
  let greatest = max_of(|i: top..bottom, j: left..right| x[clamp(image as i64, 0, N - 1), c, i, j]);
  y[r, c, oy, ox] = if top < bottom && left < right { greatest } else { 0 };

examples:
  - attributes: { pooled_shape: [1, 2] }
    inputs:  { x: [[[[1, 2, 3], [6, 5, 4]]]], rois: [[0, 0, 0, 2, 1], [0, 2, 0, 5, 0]] }
    outputs: { y: [[[[6, 5]]], [[[3, 0]]]] }
