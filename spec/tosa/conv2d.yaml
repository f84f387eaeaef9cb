op: conv2d
opcode: 2
mlir: Conv2D
family: convolution
summary: Slides a bank of filters over images.

examples:
  - attributes: { pad: [0, 0, 1, 0], stride: [1, 2], dilation: [1, 1], acc_type: FP32 }
    types: { I: floats }
    inputs:  { input: [[[[1], [2], [3]]]], weight: [[[[10], [1]]]], bias: [0.5], input_zp: [0], weight_zp: [0] }
    outputs: { output: [[[[1.5], [23.5]]]] }
  # No partial sum saturates.
  - attributes: { pad: [0, 0, 0, 0], stride: [1, 1], dilation: [1, 1], acc_type: INT32 }
    types: { I: i8 }
    inputs:  { input: [[[[127, 127]]]], weight: [[[[127, 127]]]], bias: [0], input_zp: [0], weight_zp: [0] }
    outputs: { output: [[[[32258]]]] }
  # Padding stands for the zero point.
  - attributes: { pad: [1, 0, 0, 0], stride: [1, 1], dilation: [1, 1], acc_type: INT32 }
    types: { I: i8, W: i8 }
    inputs:  { input: [[[[5]]]], weight: [[[[7]], [[3]]]], bias: [100], input_zp: [1], weight_zp: [-2] }
    outputs: { output: [[[[120]]]] }
