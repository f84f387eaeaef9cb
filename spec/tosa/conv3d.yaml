op: conv3d
opcode: 3
mlir: Conv3D
family: convolution
summary: Slides a bank of filters over volumes.

attributes:
  pad:      { length: 6 }
  stride:   { length: 3 }
  dilation: { length: 3 }
inputs:
  input:  { shape: [N, ..In(3), IC] }
  weight: { shape: [OC, ..Kernel(3), IC] }

examples:
  - attributes: { pad: [0, 0, 0, 0, 0, 0], stride: [1, 1, 1], dilation: [2, 1, 1], acc_type: FP32 }
    types: { I: floats }
    inputs:  { input: [[[[[1]]], [[[2]]], [[[3]]]]], weight: [[[[[10]]], [[[1]]]]], bias: [0], input_zp: [0], weight_zp: [0] }
    outputs: { output: [[[[[13]]]]] }
