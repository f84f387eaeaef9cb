// Doubles the width and height of a constant 2x2 image.
spirv.ARM.Graph @upscale() -> (!spirv.arm.tensor<1x4x4x1xf32>) {
  %image = spirv.Constant dense<[[[[0.0], [4.0]], [[8.0], [12.0]]]]> : !spirv.arm.tensor<1x2x2x1xf32>
  %scale = spirv.Constant dense<[4, 2, 4, 2]> : !spirv.arm.tensor<4xi32>
  %offset = spirv.Constant dense<-1> : !spirv.arm.tensor<2xi32>
  %border = spirv.Constant dense<1> : !spirv.arm.tensor<2xi32>
  %larger = spirv.Tosa.Resize mode = <Bilinear>, %image, %scale, %offset, %border : !spirv.arm.tensor<1x2x2x1xf32>, !spirv.arm.tensor<4xi32>, !spirv.arm.tensor<2xi32>, !spirv.arm.tensor<2xi32> -> !spirv.arm.tensor<1x4x4x1xf32>
  spirv.ARM.GraphOutputs %larger : !spirv.arm.tensor<1x4x4x1xf32>
}
