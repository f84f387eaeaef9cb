op: Slice
family: layout
summary: Takes a block out of a tensor, or every so many of its elements.
description: A start or an end that is negative counts from the end of its axis, and one that is outside it is clamped.

inputs:
  starts: { type: sizes }
  ends:   { type: sizes, length: len(starts) }
  axes:   { type: sizes, length: len(starts), optional: true, doc: "By default, the first axes." }
  steps:  { type: sizes, length: len(starts), optional: true, doc: "By default, ones. A negative one goes backwards." }

helpers: |
  let sliced = if given(axes) { from_start(axes, len(In)) } else { axes(len(starts)) };
  let entry = find(sliced, axes(len(In)));
  let step = if given(steps) { [steps, 1][entry] } else { 0 * In + 1 };
  let placed = |bounds, default| from_start(clamp([bounds, default][entry], -In - 1, In), In);
  let first = min(max(placed(starts, 0), 0), In - if step > 0 { 0 } else { 1 });
  let end = clamp(placed(ends, 0x7fff_ffff_ffff_ffff), if step > 0 { 0 } else { -1 }, In);
where:
  - check: all(0 <= sliced && sliced < len(In)) && are_distinct(sliced)
    says: the axes that are sliced must be distinct axes of data
  - check: all(steps != 0)
    says: no step may be 0
dims:
  ..Out: max(-((first - end) / step), 0)

compute: output[o] = data[first + o * step];

examples:
  - inputs:  { data: [[1, 2, 3, 4], [5, 6, 7, 8]], starts: [1, 0], ends: [2, 3], steps: [1, 2] }
    outputs: { output: [[5, 7]] }
  - inputs:  { data: [[1, 2, 3], [4, 5, 6]], starts: [-1], ends: [-100], axes: [-1], steps: [-1] }
    outputs: { output: [[3, 2, 1], [6, 5, 4]] }
  - inputs:  { data: [1, 2, 3], starts: [1], ends: [9223372036854775807] }
    outputs: { output: [2, 3] }
