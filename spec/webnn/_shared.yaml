summary: Operators of the W3C's Web Neural Network API.
optional: true
rare_types: [u64, u32]

type_sets:
  any: [f32, f16, i64, u64, i32, u32, i8, u8]
  floats: [f32, f16]
  signed: [f32, f16, i64, i32, i8]
  summable: [f32, f16, i64, u64, i32, u32]
  indices: [i32, u32, i64]
  quantised: [i4, u4, i8, u8, i32, u32]

enums:
  InputLayout: [nchw, nhwc]
  RoundingType: [floor, ceil]
  Direction: [forward, backward, both]
  Activation: [relu, sigmoid, tanh]
  GruLayout: [zrn, rzn]
  LstmLayout: [iofg, ifgo]

helpers: |
  let ones = |length| axes(length) * 0 + 1;
  let last = |length, Sizes| len(Sizes) - length + axes(length);
  let are_axes = |list, rank| all(list < rank) && all(count(list, list) == 1);
  // A negative index counts from the end, and one that is out of range is clamped.
  let within = |index, size| {
      let at = clamp(index, -size, size - 1);
      if at < 0 { at + size } else { at }
  };
  let times = |a, b| a as f32 * b as f32;

each_operand:
  where:
    - check: 1 <= elements(operand) && elements(operand) <= 0x7fff_ffff
      says: every operand must have from 1 to 2^31 - 1 elements

families:
  unary:
    inputs:  { input: { type: T } }
    outputs: { output: { type: T } }
    types:   { T: floats }

  scaled:
    attributes: { alpha: { type: f32, default: 1 } }
    where: [is_finite(alpha)]

  affine:
    family: scaled
    attributes: { beta: { type: f32, default: 1 } }
    where: [is_finite(beta)]

  binary:
    inputs:  { a: { type: T }, b: { type: T } }
    outputs: { output: { type: T, shape: { broadcast: [a, b] } } }
    types:   { T: any }

  comparison:
    family: binary
    outputs: { output: { type: u8 } }

  logical:
    family: binary
    types: { T: u8 }

  test:
    inputs:  { a: { type: T } }
    outputs: { output: { type: u8 } }
    types:   { T: floats }

  layout:
    inputs:  { input: { type: T, shape: [..In] } }
    outputs: { output: { type: T, shape: [..Out] } }
    types:   { T: any }

  along_axis:
    attributes: { axis: { type: u32 } }
    inputs:     { input: { type: T, shape: [..A(axis), K, ..B] } }
    outputs:    { output: { type: T, shape: [..A, K, ..B] } }
    types:      { T: any }

  indexed:
    family: along_axis
    description: A negative index counts from the end of the axis, and one that is out of range is clamped.
    attributes: { axis: { default: 0, doc: The axis that the indices run along. } }
    inputs:     { indices: { type: I, shape: [..A, W, ..B] } }
    types:      { I: indices }

  indexed_nd:
    description: A negative index counts from the end of its axis, and one that is out of range is clamped.
    inputs:
      input:   { type: T, shape: [..In] }
      indices: { type: I, shape: [..B, K], doc: Positions along the first K axes. }
    types: { T: any, I: indices }
    helpers: let place = |b, r| [within(indices[b, axes(K)], In[axes(K)]), r];
    where: [K <= rank(input)]
    dims: { ..Rest: "In[last(len(In) - K, In)]" }

  arg_extreme:
    family: along_axis
    description: A NaN counts as beyond every number.
    attributes: { keepDimensions: { type: bool, default: false } }
    outputs:    { output: { type: O, shape: [..A, ..Kept, ..B], default_type: i32 } }
    types:      { O: [i32, i64] }
    dims:       { ..Kept: "ones(if keepDimensions { 1 } else { 0 })" }
    helpers: |
      let first = |a, b, best| min_of(|k| {
          if input[a, k, b] == best || (is_nan(input[a, k, b]) && is_nan(best)) { k as i32 } else { K as i32 }
      });

  reduction:
    family: layout
    attributes:
      axes:           { type: [u32], optional: true, doc: "The axes to reduce; by default, all." }
      keepDimensions: { type: bool, default: false, doc: Whether each of them stays with size 1. }
    helpers: |
      let is_reduced = if given(axes) { count(axes, axes(len(In))) > 0 } else { axes(len(In)) >= 0 };
      let (Kept, Over) = (if is_reduced { 1 } else { In }, if is_reduced { In } else { 1 });
      let squeezed = |list| if keepDimensions { list } else { filter(list, !is_reduced) };
      let at = positions(Kept);
    where:
      - { check: "are_axes(axes, len(In))", says: axes must hold different axes of input }
    dims: { ..Out: squeezed(Kept) }

  standardised:
    attributes: { epsilon: { type: f32, default: 1.0e-5, doc: Added to the variance. } }
    where:      [is_finite(epsilon)]
    helpers:    let standard = |x, mean, variance| (x - mean) * rsqrt(variance + epsilon as T as f32);

  normalisation:
    family: standardised
    inputs:     { input: { type: T, shape: [..In] } }
    outputs:    { output: { type: T, shape: [..In] } }
    types:      { T: floats }
    helpers: |
      let normal = |at, r, Over| {
          let mean = sum(|r: Over| input[at + r] as f32) / product(Over) as f32;
          let square = |x| x * x;
          let variance = sum(|r: Over| square(input[at + r] as f32 - mean)) / product(Over) as f32;
          standard(input[at + r] as f32, mean, variance)
      };

  quantisation:
    description: |
      `scale` and `zeroPoint` are aligned with `input` at the last axis. Each of their sizes divides its size, and each
      of their elements serves one block.
    inputs:
      input:     { shape: [..In] }
      scale:     { type: F, shape: [..Blocks] }
      zeroPoint: { type: Q, shape: [..Blocks] }
    outputs: { output: { shape: [..In] } }
    types:   { F: floats, Q: quantised }
    helpers: |
      let blocked = last(len(Blocks), In);
      let block = |at| at[blocked] / (In[blocked] / Blocks);
    where:
      - rank(scale) <= rank(input)
      - { check: "all(In[blocked] % Blocks == 0)", says: each size of scale must divide that of input }

  window:
    attributes:
      padding:   { type: [u32], length: 4, default: [0, 0, 0, 0], doc: "Top, bottom, left and right." }
      strides:   { type: [u32], length: 2, default: [1, 1] }
      dilations: { type: [u32], length: 2, default: [1, 1] }
    inputs:  { input:  { type: T, shape: [..X(4)] } }
    outputs: { output: { type: T, shape: [..Y(4)] } }
    types:   { T: floats }
    where:
      - all(strides >= 1)
      - all(dilations >= 1)

  convolution:
    family: window
    attributes:
      groups:      { type: u32, default: 1 }
      inputLayout: { enum: InputLayout, default: nchw }
    inputs:
      filter: { type: T, shape: [..F(4)] }
      bias:   { type: T, shape: [OC], default: -0.0 }
    helpers: |
      let image = |n, channels, at| if inputLayout == nhwc { [n, at, channels] } else { [n, channels, at] };
      let (IC, In) = if inputLayout == nhwc { (X[3], X[[1, 2]]) } else { (X[1], X[[2, 3]]) };
      // Every result, in the order of the layout, as its batch, group, channel within the group, and pixel.
      let results = |Out| {
          let y = positions(image(X[0], [groups, OC / groups], Out));
          if inputLayout == nhwc { (y[0], y[3], y[4], y[[1, 2]]) } else { (y[0], y[1], y[2], y[[3, 4]]) }
      };
    where: [groups >= 1]

  pool:
    family: window
    attributes:
      windowDimensions:    { type: [u32], length: 2, optional: true, doc: "By default, the whole image." }
      layout:              { enum: InputLayout, default: nchw }
      outputShapeRounding: { enum: RoundingType, default: floor, older: { name: roundingType } }
      outputSizes:         { type: [u32], length: 2, optional: true, doc: The sizes that one of the roundings gives. }
    helpers: |
      let image = |n, c, at| if layout == nhwc { [n, at, c] } else { [n, c, at] };
      let (channel, spatial) = if layout == nhwc { (3, [1, 2]) } else { (1, [2, 3]) };
      let In = X[spatial];
      let Window = if given(windowDimensions) { windowDimensions } else { In };
      let travel = In + before(padding) + after(padding) - (Window - 1) * dilations - 1;
      let (Floor, Ceil) = (travel / strides + 1, (travel + strides - 1) / strides + 1);
      let Out = if given(outputSizes) { outputSizes } else if outputShapeRounding == ceil { Ceil } else { Floor };
      let start = |y| y[spatial] * strides - before(padding);
      let tap = |y, k, outside| lib::padded(|at| input[image(y[0], y[channel], at)], start(y) + k * dilations, In, outside);
      // How many of a window's taps are not padding.
      let taps = |y| product(max(min(Window - 1, (In - 1 - start(y)) / dilations) - max(-(start(y) / dilations), 0) + 1, 0));
    where:
      - all(windowDimensions >= 1)
      - check: "!given(outputSizes) || all(Out == Floor) || all(Out == Ceil)"
        says: outputSizes must be the sizes rounded down, or rounded up
    dims: { ..Y: "image(X[0], X[channel], Out)" }

  recurrent:
    types: { T: floats }
    dims:  { H: hiddenSize }
    helpers: |
      let activate = |which, x| {
          let kind = activations[which];
          if kind == Activation::relu { max(x, 0) } else if kind == Activation::sigmoid { sigmoid(x) } else { tanh(x) }
      };

  cell:
    attributes: { hiddenSize: { type: u32 } }
    inputs:
      input:           { type: T, shape: [B, I] }
      weight:          { type: T, shape: [G, I] }
      recurrentWeight: { type: T, shape: [G, H] }
      hiddenState:     { type: T, shape: [B, H] }
    helpers: |
      let fed = |b, row| sum(|i| times(input[b, i], weight[row, i])) + bias[row] as f32;
      let kept = |b, row| sum(|j| times(hiddenState[b, j], recurrentWeight[row, j])) + recurrentBias[row] as f32;

  sequence:
    attributes:
      steps:          { type: u32 }
      hiddenSize:     { type: u32 }
      returnSequence: { type: bool, default: false }
      direction:      { enum: Direction, default: forward }
    inputs:
      input:              { type: T, shape: [S, B, I] }
      weight:             { type: T, shape: [D, G, I] }
      recurrentWeight:    { type: T, shape: [D, G, H] }
      bias:               { type: T, shape: [D, G], default: 0 }
      recurrentBias:      { type: T, shape: [D, G], default: 0 }
      initialHiddenState: { type: T, shape: [D, B, H], default: 0 }
    locals:
      fed:   { type: f32, shape: [S, D, B, G] }
      state: { type: f32, shape: [D, B, H] }
    dims:
      S: steps
      D: if direction == both { 2 } else { 1 }
    helpers: |
      let time = |step, d| if direction == backward { S - 1 - step } else { step + d * (S - 1 - 2 * step) };
      let kept = |d, b, row| sum(|j| state[d, b, j] * recurrentWeight[d, row, j] as f32) + recurrentBias[d, row] as f32;

  gru:
    family: recurrent
    attributes:
      resetAfter:  { type: bool, default: true, doc: Whether the reset gate scales the product and not the state. }
      layout:      { enum: GruLayout, default: zrn, doc: "The order of the update (z), reset and new gates." }
      activations: { type: [Activation], length: 2, default: [sigmoid, tanh] }
    dims:  { G: 3 * hiddenSize }
    helpers: |
      // The first row of each gate.
      let (UPDATE, RESET, NEW) = if layout == zrn { (0, H, 2 * H) } else { (H, 0, 2 * H) };

  lstm:
    family: recurrent
    attributes:
      layout:      { enum: LstmLayout, default: iofg, doc: "The order of the input, output, forget and cell (g) gates." }
      activations: { type: [Activation], length: 3, default: [sigmoid, tanh, tanh] }
    dims:  { G: 4 * hiddenSize, P: 3 * hiddenSize }
    helpers: |
      // The first row of each gate. Peepholes are always for the input, output and forget gates, in that order.
      let (INPUT, OUTPUT, FORGET, CELL) = if layout == iofg { (0, H, 2 * H, 3 * H) } else { (0, 3 * H, H, 2 * H) };
      let advance = |(i, o, f, g), c| {
          let next = lib::lstm_cell(activate, (i, f, g), c);
          (lib::lstm_hidden(activate, o, next), next)
      };
