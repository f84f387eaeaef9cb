// A loop, a branch and a variable. The first run gives 512 and leaves 1 in @total, so later runs give 0.
tosa.variable @total = dense<10> : tensor<1xi32>
func.func @main() -> tensor<1xi32> {
  %one = tosa.const values(dense<1> : tensor<1xi32>) : () -> tensor<1xi32>
  %start = tosa.variable_read @total : tensor<1xi32>
  %r:2 = tosa.while_loop (%left = %start, %power = %one) : (tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    %more = tosa.greater %left, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %more : tensor<1xi1>
  } do {
  ^bb0(%left: tensor<1xi32>, %power: tensor<1xi32>):
    %less = tosa.sub %left, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %twice = tosa.add %power, %power : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    tosa.yield %less, %twice : tensor<1xi32>, tensor<1xi32>
  }
  tosa.variable_write @total, %r#0 : tensor<1xi32>
  %grew = tosa.greater %r#1, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
  %result = tosa.cond_if %grew (%x = %r#1) : tensor<1xi1> (tensor<1xi32>) -> tensor<1xi32> {
    tosa.yield %x : tensor<1xi32>
  } else {
    %none = tosa.sub %x, %x : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    tosa.yield %none : tensor<1xi32>
  }
  return %result : tensor<1xi32>
}
