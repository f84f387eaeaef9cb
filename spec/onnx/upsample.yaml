op: Upsample
summary: Enlarges along any axes, by the nearest element or by linear interpolation. `Resize` replaced it.
since: 7

attributes: { mode: { enum: [nearest, linear], default: nearest } }
inputs:
  x:      { type: T, shape: [..In] }
  scales: { type: [f32], length: rank(x) }
outputs: { y: { type: T, shape: [..Out] } }
types:   { T: [floats, eight_bit, i32] }
where:   [all(scales >= 1)]
dims:    { ..Out: "scaled_size(In, scales)" }

compute: |
  if mode == nearest {
      y[o] = x[old_nearest(o, In, scales)];
  } else {
      let value = old_linear(|at| x[at] as f32, o, In, scales);
      y[o] = if is_float(T) { value as T } else { round_even(value) as T };
  }

examples:
  - attributes: { mode: linear }
    inputs:  { x: [[0, 100]], scales: [1, 2] }
    outputs: { y: [[0, 50, 100, 100]] }
