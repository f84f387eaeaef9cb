op: instanceNormalization
family: normalisation
summary: Normalises each channel of each image by its own mean and variance.

attributes:
  layout: { enum: InputLayout, default: nchw }
inputs:
  input: { shape: [..In(4)] }
  scale: { type: T, shape: [C], default: 1 }
  bias:  { type: T, shape: [C], default: -0.0 }
helpers: let channel = if layout == nhwc { 3 } else { 1 };
dims:
  C: In[channel]

compute: |
  let is_kept = axes(4) == 0 || axes(4) == channel;
  let Over = if is_kept { 1 } else { In };
  let (at, r) = (positions(if is_kept { In } else { 1 }), positions(Over));
  output[at + r] = (normal(at, r, Over) * scale[at[channel]] as f32 + bias[at[channel]] as f32) as T;

examples:
  - attributes: { epsilon: 0, layout: nhwc }
    inputs:  { input: [[[[1, 10], [3, 30]]]], scale: [1, 2] }
    outputs: { output: [[[[-1, -2], [1, 2]]]] }
