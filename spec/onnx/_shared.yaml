summary: Operators of ONNX's default domain.
optional: true
compact: true

type_sets:
  floats: [f32, f16, bf16]
  fp8: [fp8e4m3, fp8e5m2]
  unsigned: [u64, u32, u16, u8]
  integers: [i64, u64, i32, u32, i16, u16, i8, u8]
  numbers: [f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8]
  signed: [f32, f16, bf16, i64, i32, i16, i8]
  summable: [f32, f16, bf16, i64, u64, i32, u32]
  indices: [i32, i64]
  any: [f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool]
  storable: [f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4, u4]
  eight_bit: [u8, i8]
  quantised: [u8, i8, u4, i4, u16, i16, fp8e4m3, fp8e5m2]

rare_types: [bf16, u64, u32, i16, u16, fp8e4m3, fp8e5m2, i4, u4]

enums:
  ScatterReduction: [none, add, mul, max, min]
  AutoPad: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]
  RecurrentDirection: [forward, reverse, bidirectional]
  RecurrentActivation: [Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, ThresholdedRelu, Elu, Affine, ScaledTanh, HardSigmoid]
  LossReduction: [none, sum, mean]

helpers: |
  // A negative axis or index counts from the end.
  let from_start = |at, length| if at < 0 { at + length } else { at };
  let are_axes = |list, rank| all(-rank <= list && list < rank);
  let are_distinct = |list| all(count(list, list) == 1);
  let is_index = |index, size| -size <= index && index < size;
  // The clamp proves that the subscript is in range.
  let index_from_start = |index, size| clamp(from_start(index, size), 0, size - 1);
  let items_after = |list, axis| list[axis + 1 + axes(len(list) - axis - 1)];
  // A value for each of `rank` axes, from `values` for those that are `listed`.
  let for_each_axis = |values, listed, rank, otherwise| [values, otherwise][find(listed, axes(rank))];

  // log(1 + x). The quotient undoes the rounding of 1 + x.
  let log_1p = |x| {
      let near = 1 + x;
      if near == 1 { x } else { log(near) * if near - 1 == x { 1 } else { x / (near - 1) } }
  };
  // exp(x) - 1 for a negative x, in a form that keeps its digits near zero.
  let exp_m1 = |x| {
      let t = tanh(0.5 * x);
      2 * t / (1 - t)
  };
  let softplus = |x| max(x, 0) + log_1p(exp(-abs(x)));
  // The argument is halved, since exp(x) overflows before cosh(x) does.
  let cosh = |x| {
      let root = exp(0.5 * abs(x));
      0.5 * root * root + 0.5 / root / root
  };
  // The angle of a point in the first quadrant. Half of that to the nearer axis is small enough for a short series.
  let angle_of = |x, y| {
      let slope = min(x, y) / max(x, y);
      let t = slope / (1 + sqrt(1 + slope * slope));
      let term = |n, rest| 1 / n as f32 - t * t * rest;
      let nearer = 2 * t * term(1, term(3, term(5, term(7, term(9, term(11, term(13, term(15, term(17, 0)))))))));
      if y > x { PI / 2 - nearer } else { nearer }
  };

  let copies = |value, length| 0 * axes(length) + value;
  // A list that is empty, or left out, stands for `length` copies of a default.
  let or_copies = |list, default, length| [list, copies(default, length)][axes(length)];
  // Where a position among `Whole` is in a tensor that is broadcast to those sizes.
  let broadcast_from = |Sizes, at, Whole| at[len(Whole) - len(Sizes) + axes(len(Sizes))] % Sizes;
  let squared = |x| x * x;
  // The weight of an element at this distance from a sample, in Keys' cubic interpolation.
  let cubic_weight = |d, a| if d <= 1 { ((a + 2) * d - (a + 3)) * d * d + 1 } else if d < 2 { a * (d - 1) * squared(d - 2) } else { 0.0 };

  // The size of an axis that is scaled.
  let scaled_size = |size, scale| if floor(scale) == scale { size * scale as i64 } else { (size as f32 * scale) as i64 };
  // Its scale as a fraction, so that a sample that is exactly on or between elements is found to be so.
  let scale_fraction = |size, scale| {
      let unit = if floor(scale) == scale { 1 } else if floor(scale * 16) == scale * 16 { 16 } else { 0x4000_0000 };
      let is_exact = unit > 16 && size > 0 && scaled_size(size, scale) as f32 == size as f32 * scale;
      (max(if is_exact { scaled_size(size, scale) } else { (scale * unit as f32) as i64 }, 1), if is_exact { size } else { unit })
  };
  // The sum of `term(position, distance)` over the elements within `reach` of a sample at `at / unit`.
  // An axis with no reach is not resized, so it has one term, at `o`.
  let around_sample = |term, o, (at, unit), reach| sum(|k: max(2 * reach, 1)| {
      let step = k + 1 - reach;
      let distance = abs(step as f32 - (at % unit) as f32 / unit as f32);
      term(if reach == 0 { o } else { at / unit + step }, if reach == 0 { 0.0 } else { distance })
  });
  // Linear interpolation along one or two axes, with its four terms written out, which is much faster.
  let is_planar = |is_kept| any(!is_kept) && sum(if is_kept { 0 } else { 1 }) <= 2;
  let bilinear = |read, o, In, (at, unit), is_kept| {
      let axis = axes(len(In));
      let is_x = axis == max_of(if is_kept { -1 } else { axis });
      let is_y = !is_kept && !is_x;
      let corner = |is_next| read(if is_kept { o } else { clamp(at / unit + is_next as i64, 0, In - 1) });
      let part = |is_along| sum(if is_along { (at % unit) as f32 / unit as f32 } else { -0.0 });
      let mix = |a, b, part| a * (1 - part) + b * part;
      mix(mix(corner(is_kept), corner(is_x), part(is_x)), mix(corner(is_y), corner(!is_kept), part(is_x)), part(is_y))
  };
  // Resizing before opset 11, whose first sample is on the first element.
  let old_nearest = |o, In, scales| {
      let (to, from) = scale_fraction(In, scales);
      if to == from { o } else { min((o * from + if to < from { to - 1 } else { 0 }) / to, In - 1) }
  };
  let old_linear = |read, o, In, scales| {
      let (to, from) = scale_fraction(In, scales);
      if is_planar(to == from) { bilinear(read, o, In, (o * from, to), to == from) } else {
          around_sample(|at, distance| product(1 - distance) * read(min(at, In - 1)), o, (o * from, to), if to == from { 0 } else { 1 })
      }
  };

families:
  unary:
    inputs:  { input: { type: T } }
    outputs: { output: { type: T } }
    types:   { T: floats }

  float_test:
    family: unary
    outputs: { output: { type: bool } }
    types:   { T: [floats, fp8] }

  binary:
    inputs:  { a: { type: T }, b: { type: T } }
    outputs: { output: { type: T, shape: { broadcast: [a, b] } } }
    types:   { T: numbers }

  arithmetic:
    family: binary
    attributes:
      broadcast: { type: bool, default: false, doc: "From before opset 7, and ignored." }
      axis:      { type: i64, optional: true, tested_with: [0, 1], doc: "From before opset 7: the axis of `a` at which `b` starts." }
    unsupported:
      - { check: "!given(axis) || axis == rank(a) - rank(b)", says: axis must align b with the last axes of a }

  comparison:
    family: binary
    outputs: { output: { type: bool } }

  variadic:
    inputs:  { inputs: { type: T, many: true } }
    outputs: { output: { type: T, shape: { broadcast: [inputs] } } }
    types:   { T: floats }

  conversion:
    description: |
      A float is rounded towards zero to give an integer. It saturates, except in 4 bits, where it wraps. An integer keeps
      its low bits. Any number but zero is true.
    attributes:
      saturate:   { type: bool, default: true, doc: "Whether what is too large for an 8-bit float becomes its largest number, and not infinity or NaN." }
      round_mode: { enum: [up, down, nearest], default: up, doc: "Ignored: it is for a type that oploom lacks." }
    inputs:  { input: { type: I, shape: [..S] } }
    outputs: { output: { type: O, shape: [..S] } }
    types:   { I: storable, O: storable }
    compute: |
      output = if (O == fp8e4m3 || O == fp8e5m2) && saturate {
          clamp(input as f32, O::MIN as f32, O::MAX as f32) as O
      } else if (O == i4 || O == u4) && is_float(I) {
          input as i32 as O
      } else {
          input as O
      };

  layout:
    inputs:  { data: { type: T, shape: [..In] } }
    outputs: { output: { type: T, shape: [..Out] } }
    types:   { T: any }

  reshaping:
    family: layout
    types: { T: storable }
    compute: output[o] = flat(data, offset(o, Out));

  along_axis:
    attributes: { axis: { type: i64, default: 0 } }
    inputs:     { data: { type: T, shape: ["..A(from_start(axis, rank(data)))", K, ..B] } }
    types:      { T: any }

  indexed_elements:
    family: along_axis
    inputs:
      indices:
        type: Tind
        shape: ["..C(from_start(axis, rank(data)))", W, ..D]
        doc: A negative one counts from the end of the axis.
    types: { Tind: indices }
    where:
      - rank(indices) == rank(data)
      - { check: all(C <= A) && all(D <= B), says: "indices must be no larger than data, except along the axis" }

  scattered_elements:
    family: indexed_elements
    inputs:
      updates: { type: T, shape: [..C, W, ..D], doc: "Of several that replace one element, the CPU keeps the last and Vulkan any." }
    outputs: { output: { type: T, shape: [..A, K, ..B] } }

  combining:
    attributes:
      reduction: { enum: ScatterReduction, default: none, doc: How an update is combined with what is there. }
    unsupported:
      - { check: T != bool || reduction == none, says: booleans can only be replaced }

  blocks:
    attributes: { blocksize: { type: i64, tested_with: [1, 2, 3], doc: The height and width of a block. } }
    inputs: { input: { type: T, shape: [N, C, H, W] } }
    types:  { T: any }
    where:  [blocksize >= 1]

  arg_extreme:
    family: along_axis
    description: A NaN counts as beyond every number.
    attributes:
      keepdims:          { type: bool, default: true, doc: "Whether the axis stays, with size 1." }
      select_last_index: { type: bool, default: false, doc: "Whether the last of equal elements wins, and not the first." }
    outputs: { output: { type: i64, shape: [..A, ..Kept, ..B] } }
    types:   { T: numbers }
    where:
      - { check: K >= 1, says: the axis must not be empty }
    unsupported:
      - { check: K <= 0x7fff_ffff, says: the axis must have fewer than 2^31 elements }
    dims: { ..Kept: "axes(if keepdims { 1 } else { 0 }) + 1" }
    helpers: |
      let position_of = |a, b, best| {
          let is_best = |k| data[a, k, b] == best || (is_nan(data[a, k, b]) && is_nan(best));
          if select_last_index {
              max_of(|k| if is_best(k) { k as i32 } else { 0 })
          } else {
              min_of(|k| if is_best(k) { k as i32 } else { K as i32 })
          }
      };

  reduction:
    family: layout
    attributes:
      keepdims:             { type: bool, default: true, doc: "Whether each reduced axis stays, with size 1." }
      noop_with_empty_axes: { type: bool, default: false, doc: "Whether no `axes` means none, and not all." }
    inputs: { axes: { type: sizes, optional: true, or_single: true, doc: The axes to reduce. } }
    types:  { T: summable }
    helpers: |
      let is_reduced = count(from_start(axes, len(In)), axes(len(In))) > 0 || (len(axes) == 0 && !noop_with_empty_axes);
      let (Kept, Over) = (if is_reduced { 1 } else { In }, if is_reduced { In } else { 1 });
      let squeezed = |list| if keepdims { list } else { filter(list, !is_reduced) };
      let at = positions(Kept);
    where:
      - { check: "are_axes(axes, len(In))", says: axes must hold axes of data }
    dims: { ..Out: squeezed(Kept) }

  cumulative:
    attributes:
      exclusive: { type: bool, default: false, doc: Whether an element's own value is left out. }
      reverse:   { type: bool, default: false, doc: Whether to start at the end of the axis. }
    inputs:
      input: { type: T, shape: [..In] }
      axis:  { type: sizes, length: 1, or_single: true }
    outputs: { output: { type: T, shape: [..In] } }
    types:   { T: summable }
    helpers: |
      let along = from_start(axis[0], len(In));
      let (a, K, b) = (positions(In[axes(along)]), In[along], positions(items_after(In, along)));
      let place = |k| if reverse { K - 1 - k } else { k };
      let skipped = if exclusive { min(K, 1) } else { 0 };
    where:
      - { check: "are_axes(axis, len(In))", says: axis must be an axis of input }

  selection:
    attributes: { axis: { type: i64, optional: true, doc: "Without it, `input` is flattened." } }
    inputs:     { input: { type: T, shape: [..In] } }
    outputs:    { output: { type: T, shape: ["..A(if given(axis) { from_start(axis, rank(input)) } else { 0 })", Found, ..B] } }
    types:      { T: any }
    helpers: |
      let (Sizes, along) = if given(axis) { (In, from_start(axis, len(In))) } else { ([elements(In)], 0) };
      let element = |a, k, b| if given(axis) { input[[a, k, b]] } else { flat(input, k) };
    where:
      - { check: "!given(axis) || is_index(axis, len(In))", says: axis must be an axis of input }
    dims:
      ..A: Sizes[axes(along)]
      K: Sizes[along]
      ..B: items_after(Sizes, along)
      Found: { at_most: K }

  matrix_product:
    description: As in NumPy, the batch axes are broadcast together, and a vector is one row of `a` or one column of `b`.
    inputs:  { a: { shape: [..A, "..M(clamp(rank(a) - 1, 0, 1))", K] } }
    outputs: { y: { shape: [..Batch, ..M, ..N] } }
    helpers: |
      let aligned = |sizes| [copies(1, max(len(A), len(B)) - len(sizes)), sizes];
      let (Left, Right) = (aligned(A), aligned(B));
    where:
      - { check: all(Left == Right || Left == 1 || Right == 1), says: the batch axes must broadcast together }
    dims:
      ..Batch: if Left == 1 { Right } else { Left }

  integer_product:
    family: matrix_product
    types: { TA: eight_bit, TB: eight_bit }
    helpers: |
      // A scale or a zero point is one number, a list, or a tensor that broadcasts to these.
      let (Rows, Columns) = ([Batch, product(M), 1], [Batch, 1, product(N)]);
      let fits = |Sizes, Whole, listed| if len(Sizes) == 1 { all(Sizes == 1 || Sizes == listed) } else {
          len(Sizes) <= len(Whole) && all(Sizes == 1 || Sizes == Whole[len(Whole) - len(Sizes) + axes(len(Sizes))])
      };
      let of_row = |Sizes, o, m| if len(Sizes) == 1 { sum(m) % Sizes } else { broadcast_from(Sizes, [o, sum(m), 0], Rows) };
      let of_column = |Sizes, o, n| broadcast_from(Sizes, [o, 0, sum(n)], Columns);
      let total = |o, m, n| sum(|k| {
          (a[broadcast_from(A, o, Batch), m, k] as i32 - a_zero_point[of_row(ZA, o, m)] as i32)
              * (b[broadcast_from(B, o, Batch), k, n] as i32 - b_zero_point[of_column(ZB, o, n)] as i32)
      });
    where:
      - { check: "fits(ZA, Rows, product(M))", says: "a must have one zero point, or one for each row" }
      - { check: "fits(ZB, Columns, product(N))", says: "b must have one zero point, or one for each column" }

  strided:
    attributes:
      strides: { type: [u32], optional: true, length: len(In), doc: "By default, ones." }
      pads:    { type: [u32], optional: true, length: 2 * len(In), doc: "Before each spatial axis, and then after each." }
    helpers: |
      let spatial = axes(len(In));
      let stride = or_copies(strides, 1, len(In));
      let padding = or_copies(pads, 0, 2 * len(In));
      let (pads_before, pads_after) = (padding[spatial], padding[len(In) + spatial]);
    where:
      - { check: len(In) >= 1, says: there must be a spatial axis }
      - all(strides >= 1)

  dilated:
    family: strided
    attributes:
      dilations: { type: [u32], optional: true, length: len(In), doc: "By default, ones." }
    helpers: |
      let dilation = or_copies(dilations, 1, len(In));
      let span = |Kernel| (Kernel - 1) * dilation + 1;
    where: [all(dilations >= 1)]

  auto_padded:
    family: dilated
    attributes:
      auto_pad: { enum: AutoPad, default: NOTSET, doc: "In place of `pads`. SAME_UPPER puts an odd element after, and SAME_LOWER before." }
    inputs:  { x: { type: T, shape: [N, C, ..In] } }
    helpers: let is_same = auto_pad == SAME_UPPER || auto_pad == SAME_LOWER;

  sliding:
    family: auto_padded
    helpers: |
      let all_padding = |Kernel| {
          if is_same { max(span(Kernel) - 1 - (In - 1) % stride, 0) } else if auto_pad == VALID { 0 * spatial } else { pads_before + pads_after }
      };
      let front = |Kernel| {
          if auto_pad == NOTSET { pads_before } else { (all_padding(Kernel) + if auto_pad == SAME_LOWER { 1 } else { 0 }) / 2 }
      };
      // How far a window can move.
      let travel = |Kernel| In + all_padding(Kernel) - span(Kernel);

  filtered:
    attributes:
      group:        { type: u32, default: 1, tested_with: [1, 2, 3] }
      kernel_shape: { type: [u32], optional: true, length: len(In), doc: The spatial sizes of `w`. }
    outputs: { y: { type: T, shape: [N, M, ..Out] } }
    helpers: |
      // Every result, as its batch, group, channel within the group, and position.
      let results = |Out| {
          let at = positions([N, group, M / group, Out]);
          (at[0], at[1], at[2], at[3 + spatial])
      };
    where:
      - group >= 1
      - { check: "!given(kernel_shape) || all(kernel_shape == Kernel)", says: kernel_shape must be the spatial sizes of w }

  convolved:
    family: [sliding, filtered]
    helpers: let convolve = |pixel, weight, o| lib::convolve(pixel, weight, o, (In, Kernel, Group), (stride, dilation, front(Kernel)));
    where:
      - { check: Group * group == C, says: w must have as many input channels as a group has }
      - { check: M % group == 0, says: group must divide the output channels }
      - { check: all(travel(Kernel) >= -stride), says: the kernel must fit in the padded input }
    dims:
      ..Out: travel(Kernel) / stride + 1

  integer_convolved:
    family: convolved
    types: { T: eight_bit, W: eight_bit }
    helpers: |
      let is_per_channel = |Sizes| len(Sizes) <= 1 && all(Sizes == 1 || Sizes == M);
      let total = |n, g, oc, o| {
          let pixel = |at, i| x[n, g * Group + i, at] as i32 - flat(x_zero_point, 0) as i32;
          convolve(pixel, |k, i| w[oc, i, k] as i32 - w_zero_point[oc % ZW] as i32, o)
      };
    where:
      - { check: elements(ZX) == 1, says: x must have one zero point }
      - { check: is_per_channel(ZW), says: "w must have one zero point, or one for each output channel" }

  pooled:
    family: sliding
    attributes:
      kernel_shape: { type: [u32], length: len(In) }
      ceil_mode:    { type: bool, default: false, doc: "Whether a last window may pass the padding, if it starts before the input ends." }
    outputs: { y: { type: T, shape: [N, C, ..Out] } }
    types:   { T: floats }
    helpers: |
      let start = |o| o * stride - front(kernel_shape);
      let tap = |n, c, o, k, outside| lib::padded(|at| x[n, c, at], start(o) + k * dilation, In, outside);
      let moves = if ceil_mode { (travel(kernel_shape) + stride - 1) / stride } else { travel(kernel_shape) / stride };
    where:
      - all(kernel_shape >= 1)
      - { check: all(moves >= -1), says: the kernel must fit in the padded input }
    dims:
      ..Out: if ceil_mode { if start(moves) >= In { moves } else { moves + 1 } } else { moves + 1 }

  globally_pooled:
    inputs:  { x: { type: T, shape: [N, C, ..In] } }
    outputs: { y: { type: T, shape: [N, C, ..Ones] } }
    types:   { T: floats }
    dims:    { ..Ones: "copies(1, len(In))" }

  p_norm:
    attributes: { p: { type: u32, default: 2, tested_with: [1, 2, 3] } }
    helpers: |
      let raised = |x| if p == 1 { abs(x) } else if p == 2 { x * x } else { pow(abs(x), p as f32) };
      let root = |x| if p == 1 { x } else if p == 2 { sqrt(x) } else { pow(x, 1 / p as f32) };
    where: [p >= 1]

  across_axis:
    attributes: { axis: { type: i64, default: -1 } }
    inputs:  { input: { type: T, shape: ["..A(from_start(axis, rank(input)))", ..K(1), ..B] } }
    outputs: { output: { type: T, shape: [..A, ..K, ..B] } }
    types:   { T: floats }

  over_last_axes:
    attributes:
      axis:    { type: i64, default: -1, doc: The first of the axes to normalise over. }
      epsilon: { type: f32, default: 1.0e-5, tested_with: [1.0e-5, 0.5] }
    inputs:  { x: { type: T, shape: ["..A(from_start(axis, rank(x)))", ..B] } }
    outputs: { y: { type: T, shape: [..A, ..B] } }
    types:   { T: floats }
    helpers: |
      let average = |term| sum(|j: B| term(j)) / elements(B) as f32;

  root_mean_square:
    family: over_last_axes
    attributes: { stash_type: { type: i64, default: 1, doc: "Ignored, as the mean is always taken in `f32`." } }
    inputs:  { scale: { type: V } }
    outputs: { y: { type: V } }
    types:   { V: floats }
    helpers: let inverse = |a| rsqrt(average(|j| squared(x[a, j] as f32)) + epsilon);

  scaled_in_parts:
    description: A scale and a zero point serve the whole tensor, one position along `axis`, or one block along it.
    attributes:
      axis:       { type: i64, default: 1 }
      block_size: { type: u32, default: 0, tested_with: [0, 0, 2, 3] }
    inputs:
      x:          { shape: [..In] }
      scale:      { type: F, shape: [..Parts] }
      zero_point: { type: Q, shape: [..Z], default: 0 }
    outputs: { y: { shape: [..In] } }
    types:   { F: floats, Q: quantised }
    helpers: |
      let is_axis = axes(len(In)) == from_start(axis, len(In));
      let is_blocked = block_size > 0 && len(Parts) > 0;
      let block = if is_axis { max(block_size, 1) } else { 1 };
      let part = |i| if is_blocked { i / block } else { sum(filter(i, is_axis)) % Parts };
      let zero = |i| zero_point[if len(Z) == len(Parts) { part(i) } else { 0 * Z }];
    where:
      - check: is_blocked || len(Parts) <= 1 && all(Parts == 1 || any(is_axis) && Parts == sum(filter(In, is_axis)))
        says: scale must be one number, or have one for each position along axis
      - check: "!is_blocked || any(is_axis) && len(Parts) == len(In) && all(Parts == (In + block - 1) / block)"
        says: scale must have the shape of x, but with one element for each block along axis
      - check: "!given(zero_point) || if len(Z) == len(Parts) { all(Z == Parts) } else { elements(Z) == 1 && elements(Parts) == 1 }"
        says: zero_point must have the shape of scale

  class_loss:
    attributes:
      reduction:    { enum: LossReduction, default: mean, doc: A mean is over the weights. }
      ignore_index: { type: i64, optional: true, doc: A target that has no loss and no weight. }
    inputs:
      input:  { type: T, shape: [N, C, ..D] }
      target: { type: I, shape: [N, ..D] }
      weight: { type: T, shape: [C], default: 1 }
    outputs: { loss: { type: T, shape: [..Out] } }
    types:   { T: floats, I: [i32, i64] }
    helpers: |
      let is_ignored = |n, d| given(ignore_index) && target[n, d] as i64 == ignore_index;
      let is_valid = |n, d| is_ignored(n, d) || 0 <= target[n, d] && target[n, d] < C;
      let class = |n, d| clamp(target[n, d] as i64, 0, C - 1);
      let share = |n, d| if is_ignored(n, d) { 0.0 } else { weight[class(n, d)] as f32 };
      let reduced = |log_probability, o| {
          let one = |n, d| if is_ignored(n, d) { 0.0 } else { -log_probability(n, class(n, d), d) * share(n, d) };
          let total = sum(|m: 0..N, e: D| one(m, e));
          if reduction == none { one(o[0], o[1 + axes(len(D))]) }
          else if reduction == mean { total / sum(|m: 0..N, e: D| share(m, e)) } else { total }
      };
    where: [{ check: C >= 1, says: there must be a class }]
    dims:
      ..Out: "[N, D][axes(if reduction == none { 1 + len(D) } else { 0 })]"

  recurrent:
    description: The states are held in `f32`. Past the end of its sequence, an item keeps its state and gives zeros.
    attributes:
      hidden_size:      { type: u32, optional: true }
      direction:        { enum: RecurrentDirection, default: forward }
      layout:           { type: bool, default: false, doc: "Whether the batch is the first axis of `x`, of the states and of `y`." }
      clip:             { type: f32, optional: true, tested_with: [0.5, 3], doc: A bound on what each gate's activation is given. }
      activations:      { type: [RecurrentActivation], doc: For one direction or for both. }
      activation_alpha: { type: [f32], optional: true, tested_with: [[0.5]], doc: "For those activations that take one, in order." }
      activation_beta:  { type: [f32], optional: true, tested_with: [[0.25]] }
    inputs:
      x:             { type: T, shape: [..X(2), I] }
      w:             { type: T, shape: [D, G, I] }
      r:             { type: T, shape: [D, G, H] }
      bias:          { type: T, shape: [D, 2 * G], default: 0, doc: "That for `w`, and then that for `r`." }
      sequence_lens: { type: i32, shape: [B], optional: true }
      initial_h:     { type: T, shape: [..State], default: 0 }
    outputs:
      y:   { type: T, shape: [..Sequence] }
      y_h: { type: T, shape: [..State] }
    locals:
      fed:   { type: f32, shape: [S, D, B, G] }
      state: { type: f32, shape: [D, B, H] }
      next:  { type: f32, shape: [D, B, H] }
    types: { T: floats }
    helpers: |
      let in_state = |d, b, h| if layout { [b, d, h] } else { [d, b, h] };
      let in_sequence = |s, d, b, h| if layout { [b, s, d, h] } else { [s, d, b, h] };
      let time = |step, d| if direction == reverse { S - 1 - step } else { step + d * (S - 1 - 2 * step) };
      let is_live = |t, b| !given(sequence_lens) || t < sequence_lens[b];
      let is_length = |b| !given(sequence_lens) || 0 <= sequence_lens[b] && sequence_lens[b] <= S;
      let feed = |s, d, b, g| sum(|i| x[if layout { [b, s] } else { [s, b] }, i] as f32 * w[d, g, i] as f32) + bias[d, g + 0] as f32;
      let kept = |d, b, row| sum(|j| state[d, b, j] * r[d, row, j] as f32) + bias[d, G + row] as f32;

      let is = |kind| activations == kind;
      let takes_beta = is(RecurrentActivation::Affine) || is(RecurrentActivation::ScaledTanh) || is(RecurrentActivation::HardSigmoid);
      let takes_alpha = takes_beta || is(RecurrentActivation::LeakyRelu) || is(RecurrentActivation::ThresholdedRelu) || is(RecurrentActivation::Elu);
      // Each activation's item of a list, which skips those that take none.
      let dealt = |list, takes, default| {
          let place = find(filter(axes(len(activations)), takes), axes(len(activations)));
          if takes && place < len(list) { [list, 0.0][min(place, len(list))] } else { default }
      };
      let alphas = dealt(activation_alpha, takes_alpha, if is(RecurrentActivation::LeakyRelu) { 0.01 } else if is(RecurrentActivation::HardSigmoid) { 0.2 } else { 1.0 });
      let betas = dealt(activation_beta, takes_beta, if is(RecurrentActivation::HardSigmoid) { 0.5 } else if is(RecurrentActivation::ScaledTanh) { 1.0 } else { 0.0 });
      let unclipped = |which, v| {
          let (kind, alpha, beta) = (activations[which], alphas[which], betas[which]);
          if kind == RecurrentActivation::Sigmoid { sigmoid(v) }
          else if kind == RecurrentActivation::Tanh { tanh(v) }
          else if kind == RecurrentActivation::Relu { max(v, 0) }
          else if kind == RecurrentActivation::Softsign { v / (1 + abs(v)) }
          else if kind == RecurrentActivation::Softplus { max(v, 0) + log(1 + exp(-abs(v))) }
          else if kind == RecurrentActivation::LeakyRelu { if v < 0 { alpha * v } else { v } }
          else if kind == RecurrentActivation::ThresholdedRelu { if v > alpha { v } else { 0.0 } }
          else if kind == RecurrentActivation::Elu { if v < 0 { alpha * (exp(v) - 1) } else { v } }
          else if kind == RecurrentActivation::Affine { alpha * v + beta }
          else if kind == RecurrentActivation::ScaledTanh { alpha * tanh(beta * v) }
          else { clamp(alpha * v + beta, 0, 1) }
      };
      let activate = |which, v| unclipped(which, if given(clip) { clamp(v, -clip, clip) } else { v });
      let has_activations = |each| len(activations) == each || len(activations) == 2 * each;
      let directions_agree = |each| {
          let first = axes(len(activations)) % each;
          D == 1 || all(activations == activations[first] && alphas == alphas[first] && betas == betas[first])
      };
    where:
      - { check: "D == if direction == bidirectional { 2 } else { 1 }", says: w and r must have one matrix for each direction }
      - { check: "!given(hidden_size) || hidden_size == H", says: hidden_size must be the last size of r }
      - "!given(clip) || clip >= 0"
    dims:
      S: "if layout { X[1] } else { X[0] }"
      B: "if layout { X[0] } else { X[1] }"
      ..State: in_state(D, B, H)
      ..Sequence: in_sequence(S, D, B, H)

  signal:
    types: { T: floats }
    helpers: |
      // The sine of k / n of a turn. The angle is folded in integers, so that quarter turns are exact.
      let sine = |k, n| sin((n - abs((4 * k + n) % (4 * n) - 2 * n)) as f32 / n as f32 * (PI / 2));
      let cosine = |k, n| sine(4 * k + n, 4 * n);

  # Its ops transform N samples. Part 0 of a number is real, and part 1 imaginary.
  fourier:
    family: signal
    locals: { cosines: { type: f32, shape: [4 * N] } }
    helpers: |
      // What one part of a number adds to a part of its product with k / N of a turn.
      let turning = |k, from, to| cosines[(4 * k + (from - to) * N) % (4 * N)];

  generated_signal:
    family: signal
    attributes: { output_datatype: { enum: { f32: 1, f16: 10, bf16: 16 }, default: f32 } }
    implies: [{ same: [T, output_datatype] }]

  taper:
    family: generated_signal
    attributes: { periodic: { type: bool, default: true, doc: Whether it is a window of one more point that lacks the last. } }
    inputs:  { size: { type: sizes, length: 1, or_single: true } }
    outputs: { output: { type: T, shape: [N] } }
    helpers: let period = if periodic { N } else { max(N - 1, 1) };
    dims:    { N: "size[0]" }

  random:
    description: |
      Each element is a hash of its position and of `random_key`, which the ONNX reader has drawn afresh for every run.
      With a `seed`, every run gives the same numbers. They are not for secrets.
    attributes: { seed: { type: f32, optional: true } }
    outputs: { output: { type: T, shape: [..S] } }
    types:   { T: floats }
    helpers: |
      let mixed = |x| {
          let once = (x ^ x >> 16) * 0x85eb_ca6b;
          let twice = (once ^ once >> 13) * 0xc2b2_ae35;
          twice ^ twice >> 16
      };
      let key = |half| if given(seed) { to_bits(seed) as u32 } else { random_key[half] };
      // The draw with this number at a position: between 0 and 1, and never either.
      let uniform = |at, draw| {
          let bits = mixed(mixed(offset(at, S) as u32 ^ key(0)) + key(1) + draw);
          ((bits >> 9) as f32 + 0.5) / 8388608
      };

  random_of_shape:
    family: random
    attributes:
      dtype: { enum: { f32: 1, f16: 10, bf16: 16 }, default: f32 }
      shape: { type: [u32] }
    inputs:  { random_key: { type: u32, shape: [2], default: 0 } }
    implies: [{ same: [T, dtype] }]
    dims:    { ..S: shape }

  random_like:
    family: random
    attributes:
      dtype: { enum: { undefined: 0, f32: 1, f16: 10, bf16: 16 }, default: undefined, doc: "By default, the type of `input`." }
    inputs:
      input:      { type: I, shape: [..S] }
      random_key: { type: u32, shape: [2], default: 0 }
    types: { I: [floats, i64] }
    implies:
      - { same: [T, dtype] }
      - { if: { dtype: undefined, I: [f32, i64] }, then: { T: [f32] } }
      - { if: { dtype: undefined, I: f16 }, then: { T: [f16] } }
      - { if: { dtype: undefined, I: bf16 }, then: { T: [bf16] } }

  normal:
    attributes:
      mean:  { type: f32, default: 0 }
      scale: { type: f32, default: 1, doc: The standard deviation. }
    compute: output[s] = (mean + scale * sqrt(-2 * log(uniform(s, 0))) * cos(2 * PI * uniform(s, 0x9e37_79b9))) as T;

  even:
    attributes:
      low:  { type: f32, default: 0 }
      high: { type: f32, default: 1 }
    compute: output[s] = (low + (high - low) * uniform(s, 0)) as T;
