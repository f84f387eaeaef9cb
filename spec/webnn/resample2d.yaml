op: resample2d
family: layout
summary: Resizes along two axes, by the nearest element or by linear interpolation.
description: Samples are at the centres of elements. One that is half-way between two takes the earlier as its nearest.

attributes:
  mode:   { enum: [nearest_neighbor, linear], default: nearest_neighbor }
  scales: { type: [f32], length: 2, default: [1, 1] }
  sizes:  { type: [u32], length: 2, optional: true, doc: In place of `scales`. }
  axes:   { type: [u32], length: 2, default: [2, 3] }
inputs: { input: { shape: [..In(4)] } }
types: { T: [floats, u8, i8] }
helpers: |
  let (is_y, is_x) = (axes(4) == axes[0], axes(4) == axes[1]);
  // A size times a scale, rounded down. The scale is cut into whole numbers, since f32 cannot hold every size.
  let exactly = |size, scale| {
      let upper = (scale - floor(scale)) * 2147483648.0;
      let lower = (upper - floor(upper)) * 2147483648.0;
      size * scale as i64 + (size * upper as i64 + size * lower as i64 / 0x8000_0000) / 0x8000_0000
  };
  // A scale such as 0.7 is a little off as an f32. Rounding the product undoes that, so that 10 becomes 7.
  let scaled = |size, scale| {
      let (product, is_decimal) = (size as f32 * scale, floor(scale * 4096) != scale * 4096);
      if is_decimal && size <= 0x100_0000 && product < 16777216.0 { product as i64 } else { exactly(size, scale) }
  };
  let New = if given(sizes) { sizes } else { scaled(In[axes], scales) };
where:
  - all(scales > 0)
  - { check: "are_axes(axes, 4)", says: axes must hold different axes of input }
dims:
  ..Out: if is_y { New[0] } else if is_x { New[1] } else { In }

compute: |
  // Where a sample is, in steps of 1 / unit.
  let unit = 2 * Out;
  let at = clamp((2 * o + 1) * In - Out, 0, (In - 1) * unit);
  let moved = |to| if In == Out { o } else { to };
  if mode == linear {
      let corner = |is_next| input[moved(if is_next { (at + unit - 1) / unit } else { at / unit })] as f32;
      let part = |axis| (at % unit)[axis] as f32 / unit[axis] as f32;
      let mix = |a, b, part| a * (1 - part) + b * part;
      let top = mix(corner(is_y && is_x), corner(is_x), part(axes[1]));
      let value = mix(top, mix(corner(is_y), corner(is_y || is_x), part(axes[1])), part(axes[0]));
      output[o] = if is_float(T) { value as T } else { round_even(value) as T };
  } else {
      output[o] = input[moved((at + Out - 1) / unit)];
  }

examples:
  - attributes: { scales: [1, 0.5] }
    inputs:  { input: [[[[10, 20, 30, 40]]]] }
    outputs: { output: [[[[10, 30]]]] }
  - attributes: { mode: linear, sizes: [4, 1], axes: [1, 3] }
    inputs:  { input: [[[[0]], [[100]]]] }
    outputs: { output: [[[[0]], [[25]], [[75]], [[100]]]] }
