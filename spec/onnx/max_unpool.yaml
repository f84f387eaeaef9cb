op: MaxUnpool
family: strided
summary: Puts each element back where `MaxPool` found it, among zeros.
since: 9

attributes: { kernel_shape: { type: [u32], length: len(In) } }
inputs:
  x:            { type: T, shape: [N, C, ..In] }
  indices:      { type: i64, shape: [N, C, ..In], doc: Row-major offsets in `y`. }
  output_shape: { type: sizes, length: rank(x), optional: true }
outputs: { y: { type: T, shape: [..Out] } }
types:   { T: floats }
helpers: let Sizes = if given(output_shape) { output_shape } else { [N, C, (In - 1) * stride + kernel_shape - pads_before - pads_after] };
where:
  - { check: all(Sizes >= 0), says: no size of the output may be negative }
dims:
  ..Out: Sizes

compute: |
  let index = indices[n, c, i];
  require!(0 <= index && index < elements(Out), "index {index} is outside the output");
  y[unravel(clamp(index, 0, elements(Out) - 1), max(Out, 1))] = x[n, c, i];

examples:
  - attributes: { kernel_shape: [2], strides: [2] }
    inputs:  { x: [[[5], [6]]], indices: [[[1], [3]]], output_shape: [1, 2, 3] }
    outputs: { y: [[[0, 5, 0], [6, 0, 0]]] }
