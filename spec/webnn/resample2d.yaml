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
  let New = if given(sizes) { sizes } else { floor(In[axes] as f32 * scales) as i64 };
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
