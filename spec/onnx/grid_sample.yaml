op: GridSample
summary: Samples a signal, an image or a volume at the positions that a grid lists.
since: 16

attributes:
  mode:          { enum: [linear, nearest, cubic, bilinear, bicubic], default: linear, doc: The last two are older names. }
  padding_mode:  { enum: [zeros, border, reflection], default: zeros }
  align_corners: { type: bool, default: false, doc: "Whether -1 and 1 are the centres of the outer elements, and not their edges." }
inputs:
  x:    { type: T, shape: [N, C, ..In] }
  grid: { type: G, shape: [N, "..Out(max(rank(x) - 2, 0))", len(In)], doc: "Positions from -1 to 1, with the last axis first." }
outputs: { y: { type: T, shape: [N, C, ..Out] } }
types:   { T: [floats, eight_bit, i32, i64], G: floats }
where:
  - { check: len(In) >= 1 && all(In >= 1), says: "x must have spatial axes, and none may be empty" }

compute: |
  let from_edge = grid[n, o, len(In) - 1 - axes(len(In))] as f32 + 1;
  let unbounded = if align_corners { from_edge / 2 * (In - 1) as f32 } else { (from_edge * In as f32 - 1) / 2 };
  let at = clamp(unbounded, -1e9, 1e9);
  let read = |place| {
      let period = if align_corners { max(2 * In - 2, 1) } else { 2 * In };
      let mirrored = min(place % period, period - place % period - if align_corners { 0 } else { 1 });
      if padding_mode == zeros { lib::padded(|p| x[n, c, p], place, In, 0 as T) }
      else { x[n, c, clamp(if padding_mode == border { place } else { mirrored }, 0, In - 1)] }
  };
  if mode == nearest {
      y[n, c, o] = read(round_even(at) as i32 as i64);
  } else {
      let reach = if mode == cubic || mode == bicubic { 2 } else { 1 };
      y[n, c, o] = sum(|k: copies(2 * reach, len(In))| {
          let step = k + 1 - reach;
          let distance = abs(step as f32 - (at - floor(at)));
          product(if reach == 1 { 1 - distance } else { cubic_weight(distance, -0.75) }) * read(floor(at) as i32 as i64 + step) as f32
      }) as T;
  }

examples:
  - inputs:  { x: [[[[4, 8], [12, 16]]]], grid: [[[[0, 0], [0.5, -0.5], [1, 1]]]] }
    outputs: { y: [[[[10, 8, 4]]]] }
  - attributes: { mode: nearest, padding_mode: reflection, align_corners: true }
    inputs:  { x: [[[1, 2, 3]]], grid: [[[-2], [3], [1]]] }
    outputs: { y: [[[2, 1, 3]]] }
