op: layerNormalization
family: normalisation
summary: Normalises over some axes by their own mean and variance.

attributes:
  axes: { type: [u32], optional: true, doc: "By default, all but the first." }
inputs:
  scale: { type: T, shape: [..Layer], default: 1, doc: Its axes are in the order of `axes`. }
  bias:  { type: T, shape: [..Layer], default: -0.0 }
helpers: let chosen = if given(axes) { axes } else { axes(max(len(In) - 1, 0)) + 1 };
where:
  - { check: "are_axes(axes, len(In))", says: axes must hold different axes of input }
dims:
  ..Layer: In[chosen]

compute: |
  let is_kept = count(chosen, axes(len(In))) == 0;
  let Over = if is_kept { 1 } else { In };
  let (at, r) = (positions(if is_kept { In } else { 1 }), positions(Over));
  output[at + r] = (normal(at, r, Over) * scale[r[chosen]] as f32 + bias[r[chosen]] as f32) as T;

examples:
  - attributes: { epsilon: 0 }
    inputs:  { input: [[1, 3], [50, 10]], bias: [0, 5] }
    outputs: { output: [[-1, 6], [1, 4]] }
