summary: Operators of ONNX Runtime's domain `com.microsoft`, which optimised and quantised models use.
optional: true
compact: true
rare_types: [bf16, u64, u32, i16, u16]

type_sets:
  floats: [f32, f16, bf16]
  bytes: [u8, i8]

enums:
  AutoPad: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]
  CacheScaling: [NONE, PER_TENSOR, PER_CHANNEL]
  Activation: [Identity, Relu, Sigmoid, Tanh, LeakyRelu, HardSigmoid, Clip]

helpers: |
  let from_start = |at, length| if at < 0 { at + length } else { at };
  let filled = |length, item| 0 * axes(length) + item;
  let times = |a, b| a as f32 * b as f32;
  let gelu = |x| x * normal_cdf(x);
  // The number at a place in a byte that holds several, lowest first.
  let unpacked = |byte, place, width| (byte as i32 >> (place * width) as i32) & ((1 << width) - 1) as i32;
  let centred = |x, zero| x as i32 - zero as i32;
  let dequantised = |x, scale, zero| times(centred(x, zero), scale);
  // A cast then saturates it.
  let quantised = |x, scale, zero| round_even(x as f32 / scale as f32) + zero as f32;
  let activated = |x, kind, alpha, beta| {
      if kind == Activation::Relu { max(x, 0) }
      else if kind == Activation::Sigmoid { sigmoid(x) }
      else if kind == Activation::Tanh { tanh(x) }
      else if kind == Activation::LeakyRelu { if x < 0 { alpha * x } else { x } }
      else if kind == Activation::HardSigmoid { clamp(alpha * x + beta, 0, 1) }
      else if kind == Activation::Clip { min(max(x, alpha), beta) }
      else { x }
  };

families:
  unary:
    inputs:  { input: { type: T } }
    outputs: { output: { type: T } }
    types:   { T: floats }

  biased:
    inputs:
      input: { type: T, shape: [..Rows, C] }
      bias:  { type: T, shape: [C] }
    outputs: { output: { type: T, shape: [..Rows, C] } }
    types:   { T: floats }

  normalisation:
    attributes: { epsilon: { type: f32, default: 1.0e-12, doc: Added to the variance. } }
    types: { T: floats }
    where: [epsilon >= 0]
    helpers: |
      let mean_of = |read| sum(|j: 0..C| read(j)) / C as f32;
      let inverse_deviation = |read, centre| rsqrt(mean_of(|j| (read(j) - centre) * (read(j) - centre)) + epsilon);

  skip_normalisation:
    family: normalisation
    inputs:
      input: { type: T, shape: [..Rows, C] }
      skip:  { type: T, shape: [..Skipped, C], doc: It may be the same for every batch. }
      gamma: { type: T, shape: [C] }
    outputs:
      output:      { type: T, shape: [..Rows, C] }
      mean:        { type: f32, shape: [..Rows, 1] }
      inv_std_var: { type: f32, shape: [..Rows, 1], doc: What each row is multiplied by. }
      total:       { type: T, shape: [..Rows, C], doc: "The sum of `input`, `skip` and `bias`." }
    helpers: |
      let aligned = len(Rows) - len(Skipped) + axes(len(Skipped));
      let added = |r, c| input[r, c] as f32 + skip[r[aligned] % Skipped, c] as f32 + bias[c] as f32;
    where:
      - check: len(Skipped) <= len(Rows) && all(Skipped == Rows[aligned] || Skipped == 1)
        says: skip must broadcast to the shape of input

  # Its ops have `mask`, `attention_bias`, B batches, S queries, P past keys and L keys in all.
  masked_attention:
    attributes:
      num_heads:         { type: u32 }
      scale:             { type: f32, default: 0, doc: "The factor of the scores. If 0, one over the root of a head's size." }
      unidirectional:    { type: bool, default: false, doc: Whether a token sees no later one. }
      mask_filter_value: { type: f32, default: -10000, doc: What is added to the score of a masked key. }
    locals:
      score: { type: f32, shape: [B, H, S, L] }
      share: { type: f32, shape: [B, H, S, L] }
    types: { T: floats }
    dims:  { H: num_heads }
    helpers: |
      let has_shape = |sizes, wanted| len(sizes) == len(wanted) && all([sizes, wanted][axes(len(wanted))] == wanted);
      let is_kept = |b, s, t| {
          if !given(mask) { true }
          else if len(Mask) > 1 { mask[if len(Mask) == 2 { [b, t] } else { [b, s, t] }] > 0 }
          else if Mask[0] == B { t < mask[[b]] }
          else { mask[[B + b]] <= t && t < mask[[b]] }
      };
      let scored = |product, b, h, s, t| {
          let biased = product * (if scale == 0 { rsqrt(D as f32) } else { scale })
              + (if given(attention_bias) { attention_bias[b % BiasB, h % BiasH, s + 0, t + 0] as f32 } else { -0.0 })
              + (if is_kept(b, s, t) { -0.0 } else { mask_filter_value });
          if !unidirectional || S == 1 || t <= P + s { biased } else { f32::NEG_INFINITY }
      };
    where:
      - num_heads >= 1
      - check: "!given(attention_bias) || (BiasB == B || BiasB == 1) && (BiasH == H || BiasH == 1)"
        says: attention_bias must have every batch or one, and every head or one
    unsupported:
      - check: |
          !given(mask) || has_shape(Mask, [B]) || has_shape(Mask, [2 * B]) || has_shape(Mask, [B, L]) || has_shape(Mask, [B, S, L])
        says: mask must be [B], [2 * B], [B, L] or [B, S, L]

  # For the batch axes of two factors.
  batched:
    helpers: |
      let lined_up = |sizes, other| [filled(max(len(other) - len(sizes), 0), 1), sizes];
      let do_broadcast = |x, y| all(lined_up(x, y) == lined_up(y, x) || lined_up(x, y) == 1 || lined_up(y, x) == 1);
      let together = |x, y| if lined_up(x, y) == 1 { lined_up(y, x) } else { lined_up(x, y) };
      let within = |o, sizes, other| o[max(len(other) - len(sizes), 0) + axes(len(sizes))] % sizes;

  gemm:
    attributes:
      alpha:  { type: f32, default: 1 }
      transA: { type: bool, default: false }
      transB: { type: bool, default: false }
    helpers: |
      let turned = |pair, is_turned| if is_turned { pair[[1, 0]] } else { pair };
      let (Left, Right) = (turned(A, transA), turned(B, transB));
    where:
      - { check: "Left[1] == Right[0]", says: a must have as many columns as b has rows }
    dims: { M: "Left[0]", N: "Right[1]" }

  integer_product:
    helpers: |
      let column = |n, count| if count == 1 { 0 } else { n };
      let weight_zero = |n| if given(b_zero_point) { flat(b_zero_point, column(n, elements(b_zero_point))) as i32 } else { 0 };
      let weight_scale = |n| flat(b_scale, column(n, elements(b_scale))) as f32;
      let is_by_column = |sizes| len(sizes) <= 1 && (product(sizes) == 1 || product(sizes) == N);
    unsupported:
      - check: is_by_column(shape(b_scale)) && (!given(b_zero_point) || is_by_column(shape(b_zero_point)))
        says: b must have one scale and zero point, or one for each column

  window:
    attributes:
      auto_pad: { enum: AutoPad, default: NOTSET }
      pads:     { type: [u32], optional: true, doc: "Before each axis, and then after each." }
      strides:  { type: [u32], optional: true }
    helpers: |
      let or_all = |list, length, item| if len(list) > 0 { list } else { filled(length, item) };
      // The padding before each spatial axis, and after it, for windows of these spans.
      let padding = |In, Span| {
          let (step, listed) = (or_all(strides, len(In), 1), or_all(pads, 2 * len(In), 0));
          let needed = max((In - 1) / step * step + Span - In, 0);
          if auto_pad == SAME_UPPER { (needed / 2, needed - needed / 2) }
          else if auto_pad == SAME_LOWER { (needed - needed / 2, needed / 2) }
          else if auto_pad == VALID { (0 * In, 0 * In) }
          else { (listed[axes(len(In))], listed[len(In) + axes(len(In))]) }
      };
    where: [all(strides >= 1)]

  requantised:
    inputs:
      input:        { type: T }
      x_scale:      { type: f32, shape: [..XScale] }
      x_zero_point: { type: T, shape: [..XZero], default: 0 }
      y_scale:      { type: f32, shape: [..YScale] }
      y_zero_point: { type: T, shape: [..YZero], default: 0 }
    outputs: { output: { type: T } }
    types:   { T: bytes }
    helpers: |
      let real = |x| dequantised(x, flat(x_scale, 0), flat(x_zero_point, 0));
      let stored = |y| quantised(y, flat(y_scale, 0), flat(y_zero_point, 0)) as T;
    where:
      - { check: "all([XScale, XZero, YScale, YZero] == 1)", says: each scale and zero point must be one number }

  requantised_pool:
    family: requantised
    attributes: { channels_last: { type: bool, default: false } }
    inputs:  { input:  { shape: [N, ..X] } }
    outputs: { output: { shape: [N, ..Y] } }
    helpers: |
      let image = |c, at| if channels_last { [at, c] } else { [c, at] };
      let channel = if channels_last { len(X) - 1 } else { 0 };
      let spatial = filter(axes(len(X)), axes(len(X)) != channel);
      let In = X[spatial];
      let averaged = |total, count| stored(times(total, flat(x_scale, 0)) / max(count, 1) as f32);
    where: [rank(input) >= 3]

  requantised_pair:
    inputs:
      a:            { type: T }
      a_scale:      { type: f32, shape: [..AScale] }
      a_zero_point: { type: T, shape: [..AZero], default: 0 }
      b:            { type: T }
      b_scale:      { type: f32, shape: [..BScale] }
      b_zero_point: { type: T, shape: [..BZero], default: 0 }
      c_scale:      { type: f32, shape: [..CScale] }
      c_zero_point: { type: T, shape: [..CZero], default: 0 }
    outputs: { output: { type: T, shape: { broadcast: [a, b] } } }
    types:   { T: bytes }
    helpers: |
      let left = |x| dequantised(x, flat(a_scale, 0), flat(a_zero_point, 0));
      let right = |x| dequantised(x, flat(b_scale, 0), flat(b_zero_point, 0));
      let stored = |y| quantised(y, flat(c_scale, 0), flat(c_zero_point, 0)) as T;
    where:
      - { check: "all([AScale, AZero] == 1)", says: a must have one scale and zero point }
      - { check: "all([BScale, BZero] == 1)", says: b must have one scale and zero point }
      - { check: "all([CScale, CZero] == 1)", says: the output must have one scale and zero point }

  quantisation:
    attributes: { axis: { type: i64, default: 1, doc: "The axis that the scales run along, if there are several." } }
    inputs:
      input:      { shape: [..In] }
      scale:      { type: F, shape: [..Scales] }
      zero_point: { type: Q, shape: [..Zeros], default: 0 }
    outputs: { output: { shape: [..In] } }
    types:   { F: [f32, f16] }
    helpers: |
      let is_along = axes(len(In)) == from_start(axis, len(In));
      let serves = |sizes| len(sizes) <= 1 && (product(sizes) == 1 || any(is_along && In == product(sizes)));
      let place = |i, sizes| if product(sizes) == 1 { 0 } else { sum(filter(i, is_along)) };
    where:
      - check: serves(Scales) && serves(Zeros)
        says: scale and zero_point must be one number, or one for each place along axis
