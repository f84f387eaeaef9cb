op: FusedConv
since: 1
family: window
summary: Slides banks of filters over images, adds another image, and takes an activation.

attributes:
  group:             { type: u32, default: 1 }
  dilations:         { type: [u32], optional: true }
  kernel_shape:      { type: [u32], optional: true }
  activation:        { enum: Activation, default: Identity }
  activation_params: { type: [f32], optional: true, doc: "Its alpha and beta, or the bounds of `Clip`." }
inputs:
  input:   { type: T, shape: [N, C, ..In] }
  weights: { type: T, shape: [M, Group, "..Kernel(max(rank(input) - 2, 0))"] }
  bias:    { type: T, shape: [M], default: -0.0 }
  addend:  { type: T, shape: [N, M, ..Out], default: -0.0 }
outputs: { output: { type: T, shape: [N, M, ..Out] } }
types:   { T: [f32, f16] }
helpers: |
  let (step, gap) = (or_all(strides, len(In), 1), or_all(dilations, len(In), 1));
  let Span = (Kernel - 1) * gap + 1;
  let (Before, After) = padding(In, Span);
  let parameters = if activation == LeakyRelu { 1 } else if activation == HardSigmoid || activation == Clip { 2 } else { 0 };
where:
  - all(dilations >= 1)
  - check: group >= 1 && C == Group * group && M % group == 0
    says: each group must have its share of the channels and filters
  - { check: "!given(kernel_shape) || all(kernel_shape == Kernel)", says: kernel_shape must be that of weights }
  - { check: "!given(pads) || len(pads) == 2 * len(In)", says: pads must have two items for each spatial axis }
  - { check: all(Kernel >= 1 && Span <= Before + In + After), says: a filter must fit in the padded image }
  - { check: len(activation_params) >= parameters, says: activation_params must hold what the activation needs }
dims:
  ..Out: (Before + In + After - Span) / step + 1

compute: |
  let (g, m) = (position(group), position(M / group));
  let channel = g * (M / group) + m;
  let pixel = |at, i| input[n, g * Group + i, at] as f32;
  let total = lib::convolve(pixel, |k, i| weights[channel, i, k] as f32, o, (In, Kernel, Group), (step, gap, Before));
  let listed = [activation_params, 0.0, 0.0];
  output[n, channel, o] = activated(total + bias[channel] as f32 + addend[n, channel, o] as f32, activation, listed[0], listed[1]) as T;

examples:
  - attributes: { pads: [0, 1, 0, 0], strides: [1, 2], activation: Clip, activation_params: [0, 6] }
    inputs:  { input: [[[[1, 2, 3]]]], weights: [[[[10, 1]]]], bias: [0.5], addend: [[[[1, 1]]]] }
    outputs: { output: [[[[2.5, 6]]]] }
