module {
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}
}
module {
func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  %y = tosa.abs %x : (tensor<3xf32>) -> tensor<3xf32>
  return %y : tensor<3xf32>
}
}
