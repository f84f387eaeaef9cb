op: Resize
summary: Resizes along any axes, by the nearest element or by linear or cubic interpolation.
description: |
  `align_corners` puts the last result on the last element even if a scale gives a size that is not whole, as ONNX Runtime
  does. An integer result is rounded, ties to even, and saturates.
since: 11

attributes:
  mode: { enum: [nearest, linear, cubic], default: nearest }
  coordinate_transformation_mode:
    enum: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn, tf_crop_and_resize]
    default: half_pixel
  nearest_mode:             { enum: [round_prefer_floor, round_prefer_ceil, floor, ceil], default: round_prefer_floor }
  cubic_coeff_a:            { type: f32, default: -0.75, tested_with: [-0.75, -0.5] }
  exclude_outside:          { type: bool, default: false, doc: Whether what is past an edge has no weight. Otherwise the edge repeats. }
  extrapolation_value:      { type: f32, default: 0, doc: What a crop gives outside `x`. }
  antialias:                { type: bool, default: false, doc: Whether the filter widens as an axis shrinks. }
  axes:                     { type: [i32], optional: true, doc: "Those that the lists are for; by default, all." }
  keep_aspect_ratio_policy: { enum: [stretch, not_larger, not_smaller], default: stretch }
inputs:
  x:      { type: T, shape: [..In] }
  roi:    { type: [f32], optional: true, doc: "A crop's starts and then its ends, from 0 to 1." }
  scales: { type: [f32], optional: true }
  target: { type: sizes, optional: true, doc: "The new sizes, if `scales` is empty." }
outputs: { y: { type: T, shape: [..Out] } }
types:   { T: [floats, eight_bit, i32] }

helpers: |
  let chosen = if given(axes) { from_start(axes, len(In)) } else { axes(len(In)) };
  let entry = find(chosen, axes(len(In)));
  let is_chosen = entry < len(chosen);
  let has_crop = coordinate_transformation_mode == tf_crop_and_resize && len(roi) > 0;

  let scale = [scales, 1.0][min(entry, len(scales))];
  let Wanted = if is_chosen { [target, 0][min(entry, len(target))] } else { In };
  // The fraction by which the chosen axes all grow, when they keep their proportions.
  let ratios = target as f32 / max(In[chosen], 1) as f32;
  let leads = ratios == if keep_aspect_ratio_policy == not_larger { min_of(ratios) } else { max_of(ratios) };
  let lead_to = max_of(if leads { target } else { 0 });
  let lead_from = max_of(if leads && target == lead_to { max(In[chosen], 1) } else { 1 });
  let Sizes = if len(target) == 0 { scaled_size(In, scale) }
      else if keep_aspect_ratio_policy == stretch { Wanted }
      else { if is_chosen { (2 * In * lead_to + lead_from) / (2 * lead_from) } else { In } };
where:
  - { check: "are_axes(axes, len(In)) && are_distinct(chosen)", says: axes must be distinct axes of x }
  - check: min(len(scales), len(target)) == 0 && len(scales) + len(target) == len(chosen)
    says: either scales or the sizes must be given, with one for each axis
  - { check: all(scales > 0) && all(target >= 0), says: "a scale must be positive, and a size must not be negative" }
  - { check: "!has_crop || len(roi) == 2 * len(chosen)", says: roi must have a start and an end for each axis }
  - { check: all(In > 0 || Sizes == 0), says: an empty axis must stay empty }
dims:
  ..Out: Sizes

compute: |
  // Each axis grows by `to / from`.
  let (to, from) = if len(target) == 0 { scale_fraction(In, scale) }
      else if keep_aspect_ratio_policy == stretch { (max(Out, 1), max(In, 1)) }
      else { (if is_chosen { max(lead_to, 1) } else { 1 }, if is_chosen { lead_from } else { 1 }) };
  let ONE = 0x100_0000;
  let bound = |place, default| if has_crop && is_chosen { round([roi, 0.0][min(place, len(roi))] * ONE as f32) as i64 } else { default };
  let (first, last) = (bound(entry, 0), bound(len(chosen) + entry, ONE));
  let is_kept = to == from && first == 0 && last == ONE;

  // A sample is at `at / unit`.
  let (how, gaps, centred) = (coordinate_transformation_mode, max(Out - 1, 1), (2 * o + 1) * from - to);
  let (at, unit) = if how == half_pixel { (centred, 2 * to) }
      else if how == half_pixel_symmetric { (centred + In * to - Out * from, 2 * to) }
      else if how == pytorch_half_pixel { (if Out > 1 { centred } else { 0 }, 2 * to) }
      else if how == align_corners { (o * (In - 1), gaps) }
      else if how == asymmetric { (o * from, to) }
      else if how == tf_half_pixel_for_nn { (centred + to, 2 * to) }
      else { ((In - 1) * if Out > 1 { 2 * (first * gaps + o * (last - first)) } else { first + last }, 2 * ONE * gaps) };
  let is_outside = has_crop && any(!is_kept && (at < 0 || at > (In - 1) * unit));
  let rounded = |value| if is_float(T) { value as T } else { round_even(value) as T };

  if mode == nearest {
      let lift = if nearest_mode == round_prefer_floor { (unit - 1) / 2 } else if nearest_mode == round_prefer_ceil { unit / 2 }
          else if nearest_mode == ceil { unit - 1 } else { 0 * unit };
      y[o] = if is_outside { rounded(extrapolation_value) } else { x[if is_kept { o } else { clamp((at + lift) / unit, 0, In - 1) }] };
  } else if mode == linear && is_planar(is_kept) && !antialias {
      y[o] = rounded(if is_outside { extrapolation_value } else { bilinear(|place| x[place] as f32, o, In, (at, unit), is_kept) });
  } else {
      let (radius, widens) = (if mode == linear { 1 } else { 2 }, antialias && to < from);
      let reach = if is_kept { 0 } else if widens { (radius * from + to - 1) / to } else { radius };
      let weight = |place, distance| {
          let d = if widens { distance * (to as f32 / from as f32) } else { distance };
          let each = if mode == linear { max(1 - d, 0) } else { cubic_weight(d, cubic_coeff_a) };
          if exclude_outside && !is_inside(place, In) { 0.0 } else { product(if is_kept { 1.0 } else { each }) }
      };
      let total = around_sample(|place, distance| weight(place, distance) * x[clamp(place, 0, In - 1)] as f32, o, (at, unit), reach);
      let value = if antialias || exclude_outside { total / around_sample(weight, o, (at, unit), reach) } else { total };
      y[o] = rounded(if is_outside { extrapolation_value } else { value });
  }

examples:
  - inputs:  { x: [[10, 20, 30, 40]], scales: [1, 0.5] }
    outputs: { y: [[10, 30]] }
  - attributes: { mode: linear, axes: [0] }
    inputs:  { x: [[0], [100]], target: [4] }
    outputs: { y: [[0], [25], [75], [100]] }

earlier:
  10:
    attributes:
      { mode: { enum: [nearest, linear] }, coordinate_transformation_mode: null, nearest_mode: null, cubic_coeff_a: null,
        exclude_outside: null, extrapolation_value: null, antialias: null, axes: null, keep_aspect_ratio_policy: null }
    inputs: { roi: null, scales: { optional: false, length: rank(x) }, target: null }
    helpers: null
    where: null
    dims: { ..Out: "scaled_size(In, scales)" }
    compute: |
      if mode == nearest {
          y[o] = x[old_nearest(o, In, scales)];
      } else {
          let value = old_linear(|at| x[at] as f32, o, In, scales);
          y[o] = if is_float(T) { value as T } else { round_even(value) as T };
      }
    examples:
      - inputs:  { x: [1, 2, 3, 4], scales: [0.75] }
        outputs: { y: [1, 3, 4] }
