op: DeformConv
family: [dilated, filtered]
summary: Convolves with each tap moved by an offset of its own, interpolating between elements.
since: 19

attributes:
  offset_group: { type: u32, default: 1, tested_with: [1, 2], doc: How many groups of input channels have offsets of their own. }
inputs:
  x:       { type: T, shape: [N, C, ..In] }
  w:       { type: T, shape: [M, Group, "..Kernel(max(rank(x) - 2, 0))"] }
  offsets: { type: T, shape: [N, Moves, ..Out], doc: "Its channels run over groups, taps and then spatial axes." }
  bias:    { type: T, shape: [M], default: -0.0 }
  mask:    { type: T, shape: [N, Taps, ..Out], default: 1, doc: A factor for each tap. }
locals: { sampled: { type: f32, shape: [N, C, ..Kernel, ..Out] } }
types:  { T: floats }
where:
  - { check: Group * group == C, says: w must have as many input channels as a group has }
  - { check: M % group == 0, says: group must divide the output channels }
  - { check: offset_group >= 1 && C % offset_group == 0, says: offset_group must divide the input channels }
  - { check: all(In + pads_before + pads_after >= span(Kernel)), says: the kernel must fit in the padded input }
dims:
  Taps: offset_group * elements(Kernel)
  Moves: Taps * len(In)
  ..Out: (In + pads_before + pads_after - span(Kernel)) / stride + 1

compute: |
  let tap = c / max(C / offset_group, 1) * elements(Kernel) + offset(t, Kernel);
  let moved = clamp(offsets[b, tap * len(In) + spatial, p] as f32, -1e9, 1e9);
  let corner = lib::tap_at(p, t, (stride, dilation, pads_before)) + floor(moved) as i32 as i64;
  sampled[b, c, t, p] = mask[b, tap, p] as f32 * sum(|k: copies(2, len(In))| {
      let share = if k == 0 { 1 - (moved - floor(moved)) } else { moved - floor(moved) };
      product(share) * lib::padded(|at| x[b, c, at] as f32, corner + k, In, 0.0)
  });

  let (n, g, m, o) = results(Out);
  let oc = g * (M / group) + m;
  y[n, oc, o] = (sum(|i: 0..Group, k: Kernel| sampled[n, g * Group + i, k, o] * w[oc, i, k] as f32) + bias[oc] as f32) as T;

examples:
  - inputs:  { x: [[[[2, 4]]]], w: [[[[1, 10]]]], offsets: [[[[0]], [[0.5]], [[-0.5]], [[0]]]] }
    outputs: { y: [[[[23]]]] }
