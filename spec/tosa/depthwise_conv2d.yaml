op: depthwise_conv2d
opcode: 4
mlir: DepthwiseConv2D
family: convolution
summary: Slides M filters over each channel of images.

inputs:
  input:  { shape: [N, ..In(2), C] }
  weight: { shape: [..Kernel(2), C, M] }
dims:
  OC: C * M

compute: |
  let tap = |k| lib::padded(|at| pixel(n, at, c), lib::tap_at(o, k, window), In, 0);
  let total = sum(|k| tap(k) * centred(weight[k, c, m], weight_zp));
  let oc = c * M + m;
  output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;

examples:
  - attributes: { pad: [0, 0, 0, 0], stride: [1, 1], dilation: [1, 1], acc_type: INT32 }
    types: { I: i8 }
    inputs:  { input: [[[[1, 10]]]], weight: [[[[1, 2], [3, 4]]]], bias: [0, 0, 0, 5], input_zp: [0], weight_zp: [0] }
    outputs: { output: [[[[1, 2, 30, 45]]]] }
