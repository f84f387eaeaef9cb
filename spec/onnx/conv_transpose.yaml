op: ConvTranspose
family: [auto_padded, filtered]
summary: Spreads each element over a window of the output, through banks of filters.

attributes:
  output_padding: { type: [u32], optional: true, length: len(In), doc: Elements to add at the end of each spatial axis. }
  output_shape:   { type: [u32], optional: true, doc: "The spatial sizes, from which the padding then follows. The batch and channels may come first." }
inputs:
  w:    { type: T, shape: [C, Group, "..Kernel(max(rank(x) - 2, 0))"] }
  bias: { type: T, shape: [M], default: -0.0 }
types: { T: floats }

helpers: |
  let Whole = (In - 1) * stride + span(Kernel) + or_copies(output_padding, 0, len(In));
  let Sizes = if given(output_shape) { output_shape[len(output_shape) - len(In) + spatial] }
      else if is_same { min(In * stride, Whole) } else if auto_pad == VALID { Whole } else { Whole - pads_before - pads_after };
  let front = if auto_pad == NOTSET && !given(output_shape) { pads_before } else {
      (max(Whole - Sizes, 0) + if auto_pad == SAME_UPPER { 0 } else { 1 }) / 2
  };
where:
  - { check: C % group == 0, says: group must divide the input channels }
  - check: "!given(output_shape) || len(output_shape) == len(In) || len(output_shape) == rank(x)"
    says: output_shape must have a size for each spatial axis
  - { check: all(Sizes >= 0), says: the padding must not be more than the output }
dims:
  M: Group * group
  ..Out: Sizes

compute: |
  let (n, g, m, o) = results(Out);
  let channel = |i| g * (C / group) + i;
  let pixel = |at, i| x[n, channel(i), at] as f32;
  let total = lib::spread(pixel, |k, i| w[channel(i), m, k] as f32, o, (In, Kernel, C / group), (stride, dilation, front));
  let oc = g * (M / group) + m;
  y[n, oc, o] = (total + bias[oc] as f32) as T;

examples:
  - attributes: { strides: [1, 2], output_padding: [0, 1] }
    inputs:  { x: [[[[1, 10]]]], w: [[[[1, 2, 3]]]] }
    outputs: { y: [[[[1, 2, 13, 20, 30, 0]]]] }
  - attributes: { strides: [2], output_shape: [4] }
    inputs:  { x: [[[1, 10]]], w: [[[1, 2, 3]]] }
    outputs: { y: [[[2, 13, 20, 30]]] }
