op: RoiAlign
summary: Cuts each region of an image into bins, and pools a grid of interpolated samples in each.
description: As in ONNX's reference, `max` is over each sample's four weighted neighbours, and not over their sums.
since: 16

attributes:
  mode:           { enum: [avg, max], default: avg }
  output_height:  { type: u32, default: 1 }
  output_width:   { type: u32, default: 1 }
  sampling_ratio: { type: u32, default: 0, doc: "The samples along each side of a bin, or 0 for about one to a pixel." }
  spatial_scale:  { type: f32, default: 1, tested_with: [1, 0.5], doc: From the units of `rois` to pixels. }
  coordinate_transformation_mode: { enum: [half_pixel, output_half_pixel], default: half_pixel }
inputs:
  x:             { type: T, shape: [N, C, H, W] }
  rois:          { type: T, shape: [R, 4], doc: "Left, top, right and bottom." }
  batch_indices: { type: i64, shape: [R] }
outputs: { y: { type: T, shape: [R, C, output_height, output_width] } }
types:   { T: floats }
where:
  - { check: "min(H, W) >= 1", says: the images must not be empty }

compute: |
  let image = batch_indices[r];
  require!(0 <= image && image < N, "image {image} is outside a batch of {N}");

  // Along one axis: where a bin starts, the gap between its samples, and their number.
  let grid = |axis, bin, bins| {
      let is_shifted = coordinate_transformation_mode == half_pixel;
      let edge = |at| rois[r, at] as f32 * spatial_scale - if is_shifted { 0.5 } else { 0.0 };
      let length = edge(axis + 2) - edge(axis);
      let side = (if is_shifted { length } else { max(length, 1) }) / bins as f32;
      let samples = if sampling_ratio > 0 { sampling_ratio as f32 } else { max(ceil(side), 0) };
      (edge(axis) + bin as f32 * side, side / samples, samples)
  };
  let (rows, columns) = (grid(1, oy, output_height), grid(0, ox, output_width));
  // Samples outside the image are 0, so a grid of any size needs only the run of them that crosses it.
  let skipped = |(start, gap, samples)| if sampling_ratio > 0 { 0.0 } else { max(min(floor((-2 - start) / gap), samples - 1), 0) };
  let most = |size| if sampling_ratio > 0 { sampling_ratio } else { 2 * size + 8 };
  let taken = |(start, gap, samples)| (samples - skipped((start, gap, samples))) as i32;
  let neighbours = |(start, gap, samples), i, size| {
      let at = start + (skipped((start, gap, samples)) + i as f32 + 0.5) * gap;
      let held = clamp(at, 0, (size - 1) as f32);
      let low = clamp(held as i32 as i64, 0, size - 1);
      (-1 <= at && at <= size as f32, low, min(low + 1, size - 1), held - floor(held))
  };
  let sample = |i, j, join| {
      let ((has_row, top, bottom, down), (has_column, left, right, across)) = (neighbours(rows, i, H), neighbours(columns, j, W));
      let pixel = |row, column| x[clamp(image, 0, N - 1), c, row, column] as f32;
      let line = |row, share| join(share * (1 - across) * pixel(row, left), share * across * pixel(row, right));
      if has_row && has_column { join(line(top, 1 - down), line(bottom, down)) } else { 0.0 }
  };
  let ((_, _, tall), (_, _, wide)) = (rows, columns);
  let pooled = if mode == avg {
      sum(|i: 0..min(taken(rows), most(H)), j: 0..min(taken(columns), most(W))| sample(i, j, |p, q| p + q)) / (tall * wide)
  } else {
      max_of(|i: 0..min(taken(rows), most(H)), j: 0..min(taken(columns), most(W))| sample(i, j, |p, q| max(p, q)))
  };
  y[r, c, oy, ox] = (if tall * wide > 0 { pooled } else { 0.0 }) as T;

examples:
  - attributes: { output_width: 2 }
    inputs:  { x: [[[[1, 2, 3, 4], [5, 6, 7, 8]]]], rois: [[0.5, 0.5, 3.5, 1], [2, 0.5, 9, 1]], batch_indices: [0, 0] }
    outputs: { y: [[[[2.75, 4.25]]], [[[3.4375, 0]]]] }

earlier:
  10:
    attributes: { coordinate_transformation_mode: { default: output_half_pixel } }
