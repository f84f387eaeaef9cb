op: CenterCropPad
family: layout
since: 18
summary: Crops a tensor, or pads it with zeros, to a shape that has the same centre.
description: Where the difference is odd, more is cut or added at the end.

attributes: { axes: { type: [i64], optional: true, doc: "Those that `shape` is for; by default, all." } }
inputs: { shape: { type: sizes } }

helpers: |
  let listed = if given(axes) { from_start(axes, len(In)) } else { axes(len(In)) };
where:
  - { check: "are_axes(axes, len(In)) && are_distinct(listed)", says: axes must be distinct axes of data }
  - { check: len(shape) == len(listed) && all(shape >= 0), says: "shape must have a size, not negative, for each axis" }
dims:
  ..Out: if count(listed, axes(len(In))) > 0 { for_each_axis(shape, listed, len(In), 0) } else { In }

compute: |
  // What no statement writes is zero.
  let i = positions(min(In, Out));
  output[max(Out - In, 0) / 2 + i] = data[max(In - Out, 0) / 2 + i];

examples:
  - inputs:  { data: [[1, 2, 3, 4, 5]], shape: [4, 2] }
    outputs: { output: [[0, 0], [2, 3], [0, 0], [0, 0]] }
