op: transpose_conv2d
opcode: 9
mlir: TransposeConv2D
family: weighted
summary: Spreads each pixel over a window of the output, through a bank of filters.
description: Floats are summed in `f32`, whatever `acc_type` says.

attributes:
  out_pad:     { type: [i32], length: 4, doc: "Top, bottom, left and right. A negative one crops." }
  stride:      { type: [i32], length: 2 }
  acc_type:    { enum: AccType, flatbuffer: { field: 3, enum: { INT32: 5, INT48: 6, FP32: 7, FP16: 8 } } }
  local_bound: { type: bool, default: false, flatbuffer: { field: 2 }, doc: The tighter bound is always met. }
where:
  - all(before(out_pad) > -Kernel && after(out_pad) > -Kernel)
dims:
  ..Out: (In - 1) * stride + before(out_pad) + after(out_pad) + Kernel
limits:
  - all(Kernel <= MAX_KERNEL)
  - all(out_pad <= MAX_KERNEL)

compute: |
  let pixel = |at, c| centred(input[n, at, c], input_zp);
  let total = lib::spread(pixel, |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), (stride, 1, -before(out_pad)));
  output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;

examples:
  - attributes: { out_pad: [0, 0, 0, 0], stride: [1, 2], acc_type: FP32 }
    types: { I: floats }
    inputs:  { input: [[[[1], [10]]]], weight: [[[[1], [2], [3]]]], bias: [0], input_zp: [0], weight_zp: [0] }
    outputs: { output: [[[[1], [2], [13], [20], [30]]]] }
