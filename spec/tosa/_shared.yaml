summary: Operators of TOSA 1.0.2, Arm's Tensor Operator Set Architecture.
optional: true
rare_types: [bf16, fp8e4m3, fp8e5m2]

type_sets:
  floats: [f16, bf16, f32]
  fp8: [fp8e4m3, fp8e5m2]
  integers: [i8, i16, i32]
  unsigned: [u8, u16]
  movable: [bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16, f32]
  every: [bool, i4, i8, u8, i16, u16, i32, i48, i64, fp8e4m3, fp8e5m2, f16, bf16, f32]

enums:
  NanMode: { PROPAGATE: 1, IGNORE: 2 }
  AccType: { INT32: 1, FP16: 2, FP32: 3, INT48: 4 }

features:
  profiles: [pro-int, pro-fp]
  extensions: [
    int16, int4, bf16, fp8e4m3, fp8e5m2, fft, variable, controlflow, dynamic, doubleround, inexactround,
    int64, more_types,
    ]
  # What converters write, and TOSA 1.0 lacks. An unsigned type needs neither where the signed one gives the same bits.
  unofficial: [int64, more_types]
  varying_constant: dynamic
needs:
  - { if: [floats, fp8], profile: pro-fp }
  - { profile: pro-int }
  - { if: i4, extension: int4 }
  - { if: i48, extension: int16 }
  - { if: i64, extension: int64 }
  - { if: bf16, extension: bf16 }
  - { if: fp8e4m3, extension: fp8e4m3 }
  - { if: fp8e5m2, extension: fp8e5m2 }

# The ops of TOSA 1.1, so that a file that uses one can be told which.
reserved: {
  MATMUL_T_BLOCK_SCALED: 75, CAST_FROM_BLOCK_SCALED: 76, CAST_TO_BLOCK_SCALED: 77, DIM: 78, CONCAT_SHAPE: 79,
  ADD_SHAPE: 80, SUB_SHAPE: 81, MUL_SHAPE: 82, SLICE_SHAPE: 83, EXP2_SHAPE: 84, LOG2_CEIL_SHAPE: 85,
  LOG2_FLOOR_SHAPE: 86, MAX_SHAPE: 87, MIN_SHAPE: 88, MOD_SHAPE: 89, DIV_CEIL_SHAPE: 90, DIV_FLOOR_SHAPE: 91,
  ASSERT_EQUAL_SHAPE: 92, CONV2D_BLOCK_SCALED: 93, MAX_POOL2D_ADAPTIVE: 94, AVG_POOL2D_ADAPTIVE: 95,
  RESHAPE_BLOCK_SCALED: 96, ROW_GATHER_BLOCK_SCALED: 97, ROW_GATHER: 98, MATMUL_T: 99, ARGMIN: 100,
  }

helpers: |
  let MAX_RANK = if level_8k { 6 } else { 32 };
  let MAX_KERNEL = if level_8k { 8192 } else { 0x7fff_ffff };
  let MAX_STRIDE = MAX_KERNEL;
  let MAX_SCALE = if level_8k { 256 } else { 2048 };
  let MAX_BYTES = if level_8k { 0x7fff_ffff } else { 0x7fff_ffff_ffff_ffff };
  let MAX_NESTING = if level_8k { 6 } else { 256 };
  let MAX_LIST = if level_8k { 64 } else { 256 };

  // For ops with a type `Acc`. A float's zero point is 0.
  let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };

  // For ops with a type `T` and a `nan_mode`.
  let ignores_nan = || is_float(T) && nan_mode == IGNORE;
  let number_or = |x, other| if ignores_nan() { if is_nan(x) { other } else { x } } else { x };
  let bottom = || if is_float(T) && T != fp8e4m3 { T::NEG_INFINITY } else { T::MIN };
  let top = || if is_float(T) && T != fp8e4m3 { T::INFINITY } else { T::MAX };
  let nan_if = |all_are_nan, x| if ignores_nan() { if all_are_nan { T::NAN } else { x } } else { x };

each_operand:
  where:
    - { check: elements(operand) >= 1, says: every dimension of every operand must be at least 1 }
  limits:
    - check: elements(operand) * element_size(operand) <= MAX_BYTES
      says: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K

families:
  any_rank:
    each_operand:
      where:
        - { check: rank(operand) <= MAX_RANK, says: "an operand may have at most 32 axes, or 6 at level 8K" }

  nan_mode:
    attributes:
      nan_mode: { enum: NanMode, default: PROPAGATE, doc: Whether a NaN wins a comparison or is passed over. }

  unary:
    family: any_rank
    inputs:  { input1: { type: T } }
    outputs: { output: { type: T } }
    types:   { T: floats }

  activation:
    family: any_rank
    inputs:  { input: { type: T } }
    outputs: { output: { type: T } }
    types:   { T: floats }

  binary:
    family: any_rank
    inputs:  { input1: { type: T }, input2: { type: T } }
    outputs: { output: { type: T, shape: { broadcast: [input1, input2] } } }
    where:   [rank(input1) == rank(input2)]

  arithmetic:
    family: binary
    types: { T: [i32, i64, floats] }

  comparison:
    family: arithmetic
    outputs: { output: { type: bool } }

  logical:
    family: binary
    types: { T: bool }
    needs: [{ profile: [pro-int, pro-fp] }]

  bitwise:
    family: binary
    types: { T: [integers, i64] }

  shift:
    family: bitwise
    helpers: |
      let places = |count| {
          if strict { require!(0 <= count && count < bits(input1), "a shift by {count} is out of range"); }
          count
      };

  along_axis:
    family: any_rank
    attributes: { axis: { type: i32 } }
    inputs:     { input: { type: T, shape: [..A(axis), K, ..B] } }

  reduction:
    family: along_axis
    outputs: { output: { type: T, shape: [..A, 1, ..B] } }

  layout:
    family: any_rank
    inputs:  { input1: { type: T, shape: [..In] } }
    outputs: { output: { type: T, shape: [..Out] } }
    types:   { T: movable }
    needs:   [{ if: { T: bool }, profile: [pro-int, pro-fp] }]

  pool:
    attributes:
      kernel: { type: [i32], length: 2, doc: The window's height and width. }
      stride: { type: [i32], length: 2 }
      pad:    { type: [i32], length: 4, doc: "Top, bottom, left and right. Padding is not data." }
    inputs:  { input:  { type: T, shape: [N, ..In(2), C] } }
    outputs: { output: { type: T, shape: [N, ..Out, C] } }
    types:   { T: [i8, i16, fp8, floats] }
    needs:   [{ if: { T: i16 }, extension: int16 }]
    helpers: let travel = In + before(pad) + after(pad) - kernel;
    where:
      - all(kernel >= 1)
      - all(stride >= 1)
      - all(pad >= 0)
      - { check: all(before(pad) < kernel && after(pad) < kernel), says: padding must be smaller than the kernel }
      - { check: all(travel % stride == 0), says: the last window must end where the padding does }
    dims:
      ..Out: (In + before(pad) + after(pad) - kernel) / stride + 1
    limits:
      - all(kernel <= MAX_KERNEL)
      - all(stride <= MAX_STRIDE)

  weighted:
    inputs:
      input:     { type: I, shape: [N, ..In(2), IC] }
      weight:    { type: W, shape: [OC, ..Kernel(2), IC] }
      bias:      { type: O, shape: [BC], doc: "One for each output channel, or one for all." }
      input_zp:  { type: I, shape: [1], constant: true }
      weight_zp: { type: W, shape: [1], constant: true }
    outputs:
      output:    { type: O, shape: [N, ..Out, OC] }
    types: { I: [i8, i16, fp8, floats], W: [i4, i8, fp8, floats], O: [i32, i48, floats], Acc: [i32, i48, f32] }
    implies:
      - { if: { I: i8 },  then: { W: [i4, i8], O: i32, Acc: i32 } }
      - { if: { I: i16 }, then: { W: i8, O: i48, Acc: i48 } }
      - { if: { I: fp8 }, then: { O: f16, Acc: f32 } }
      - { if: { I: floats }, then: { Acc: f32 } }
      - { if: fp8, same: [I, W] }
      - { if: floats, same: [I, W, O] }
    where:
      - says: acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32
        check: >
          if O == i32 { acc_type == INT32 } else if O == i48 { acc_type == INT48 }
          else if acc_type == FP16 { O == f16 } else { acc_type == FP32 && (I == f16 || O != f16) }
      - I == i8 || input_zp == 0
      - W == i8 || weight_zp == 0
      - all(stride >= 1)
      - BC == OC || BC == 1
    limits:
      - all(stride <= MAX_STRIDE)

  convolution:
    family: weighted
    description: Floats are summed in `f32`, whatever `acc_type` says.
    attributes:
      pad:         { type: [i32], length: 4, doc: Before and after each spatial axis. }
      stride:      { type: [i32], length: 2 }
      dilation:    { type: [i32], length: 2 }
      acc_type:    { enum: AccType, flatbuffer: { field: 4, enum: { INT32: 5, INT48: 6, FP32: 7, FP16: 8 } } }
      local_bound: { type: bool, default: false, flatbuffer: { field: 3 }, doc: The tighter bound is always met. }
    helpers: |
      let travel = In - 1 + before(pad) + after(pad) - (Kernel - 1) * dilation;
      let window = (stride, dilation, before(pad));
      let pixel = |n, at, c| centred(input[n, at, c], input_zp);
    where:
      - all(pad >= 0)
      - all(dilation >= 1)
      - { check: all(travel % stride == 0), says: the last window must end where the padding does }
    dims:
      ..Out: (In - 1 + before(pad) + after(pad) - (Kernel - 1) * dilation) / stride + 1
    limits:
      - all(dilation * Kernel <= MAX_KERNEL)
      - all(pad <= MAX_KERNEL)
    compute: |
      let total = lib::convolve(|at, c| pixel(n, at, c), |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), window);
      output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;

  fourier:
    inputs: { input_real: { type: f32, shape: [N, H, W] } }
    locals: { sines: { type: f32, shape: [2, L] } }
    needs:  [{ extension: fft }]
    helpers: |
      // The sine of k / n of a turn. The angle is folded in integers, so that every zero is exact.
      let sine = |k, n| sin((n - abs((4 * k + n) % (4 * n) - 2 * n)) as f32 / n as f32 * (PI / 2));
      let cosine = |k, n| sine(4 * k + n, 4 * n);
      let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];
      let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];
    dims:
      L: max(H, W)
    where:
      - { check: H & (H - 1) == 0 && W & (W - 1) == 0, says: H and W must be powers of two }
    limits:
      - H <= MAX_KERNEL && W <= MAX_KERNEL

  lists:
    needs: [{ profile: [pro-int, pro-fp] }]
    family: any_rank
    outputs: { output_list: { type: tensors } }
    limits:
      - members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST

  control_flow:
    family: lists
    needs: [{ profile: [pro-int, pro-fp], extension: controlflow }]
    where: [nesting <= MAX_NESTING]

  variable:
    family: any_rank
    attributes: { name: { type: text } }
    types: { T: [bool, integers, unsigned, i64, floats] }
    needs: [{ extension: variable }]
