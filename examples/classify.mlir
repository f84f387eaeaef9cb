// Picks the brighter half of each of a batch of small images. The batch is taken from the input.
func.func @main(%arg0: tensor<?x2x2xf32> {tosa.tensor_name = "images"}) -> (tensor<?xi32> {tosa.tensor_name = "half"}) {
  %weights = "tosa.const"() <{values = dense<[[[1.0, 2.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %weighted = tosa.mul %arg0, %weights, %shift : (tensor<?x2x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<?x2x2xf32>
  %rows = tosa.reduce_sum %weighted {axis = 2 : i32} : (tensor<?x2x2xf32>) -> tensor<?x2x1xf32>
  %scores = tosa.reshape %rows, %shape : (tensor<?x2x1xf32>, !tosa.shape<2>) -> tensor<?x2xf32>
  %0 = tosa.argmax %scores {axis = 1 : i32, nan_mode = PROPAGATE} : (tensor<?x2xf32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
