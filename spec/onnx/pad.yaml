op: Pad
family: layout
since: 2
summary: Surrounds a tensor with one value, or with its own elements.

attributes: { mode: { enum: [constant, reflect, edge, wrap], default: constant } }
inputs:
  pads:  { type: sizes, doc: "How much to add before each of `axes`, and then after each. A negative amount is cut off first." }
  value: { type: T, optional: true, doc: "By default, zero." }
  axes:  { type: sizes, optional: true, doc: "By default, all." }
types: { T: storable }

helpers: |
  let listed = if given(axes) { from_start(axes, len(In)) } else { axes(len(In)) };
  let amounts = |side| for_each_axis(pads[side * len(listed) + axes(len(listed))], listed, len(In), 0);
  let (ahead, behind) = (max(amounts(0), 0), max(amounts(1), 0));
  let cut = max(-amounts(0), 0);
  let Kept = In - cut - max(-amounts(1), 0);
where:
  - { check: "are_axes(axes, len(In)) && are_distinct(listed)", says: axes must be distinct axes of data }
  - { check: len(pads) == 2 * len(listed), says: pads must have two amounts for each axis }
  - { check: "!given(value) || elements(value) == 1", says: value must be one number }
  - check: all(Out >= 0) && (mode == constant || all(Kept >= 1 || Out == 0))
    says: pads must leave no size negative, and only a constant can pad an empty axis
dims:
  ..Out: ahead + Kept + behind

compute: |
  if mode == constant {
      let i = positions(max(Kept, 0));
      output = if given(value) { flat(value, 0) } else { 0 as T };
      output[ahead + i] = data[cut + i];
  } else {
      let (at, last) = (o - ahead, Kept - 1);
      // Only padding that is wider than its axis needs a division.
      let folded = if max(ahead, behind) <= last { abs(at) } else { at % max(2 * last, 1) };
      let mirrored = min(folded, 2 * last - folded);
      let source = if mode == edge { clamp(at, 0, last) } else if mode == wrap { at % max(Kept, 1) } else { mirrored };
      output[o] = data[cut + if ahead + behind == 0 { o } else { source }];
  }

examples:
  - inputs:  { data: [[1, 2, 3]], pads: [2, -1], value: 7, axes: [-1] }
    outputs: { output: [[7, 7, 1, 2]] }
  - attributes: { mode: reflect }
    inputs:  { data: [1, 2, 3], pads: [4, 1] }
    outputs: { output: [1, 2, 3, 2, 1, 2, 3, 2] }
  - attributes: { mode: edge }
    inputs:  { data: [1, 2, 3], pads: [2, 1] }
    outputs: { output: [1, 1, 1, 2, 3, 3] }
  - attributes: { mode: wrap }
    inputs:  { data: [1, 2, 3], pads: [2, 1] }
    outputs: { output: [2, 3, 1, 2, 3, 1] }
