instruction: OpTensorQuerySizeARM
summary: Gives a tensor's size along one axis.

operands: [tensor, axis]
rules:
  - code: result-not-integer
    class: invalid-data
    check: result_type.is(TypeInt)
    says: the result must be a scalar integer, but its type is {result_type}
    refuses: "%v = OpTensorQuerySizeARM %f32 %matrix %one"
  - code: tensor-without-rank
    class: invalid-data
    check: tensor.ty().rank().exists()
    says: "{tensor} must be a tensor with a rank, but its type is {tensor.ty()}"
    refuses: "%v = OpTensorQuerySizeARM %u32 %unranked %one"
  - code: axis-not-constant
    class: invalid-data
    check: axis.is_constant() && axis.ty().is(TypeInt)
    says: the axis must be a scalar integer constant, but it is {axis}, of type {axis.ty()}
    refuses: "%v = OpTensorQuerySizeARM %u32 %matrix %half"
  - code: axis-out-of-range
    class: invalid-data
    check: axis.value().below(tensor.ty().rank().value())
    says: the axis is {axis.value()}, but {tensor} has rank {tensor.ty().rank().value()}
    refuses: "%v = OpTensorQuerySizeARM %u32 %matrix %two"

frame: shader
accepts: "%v = OpTensorQuerySizeARM %u32 %matrix %one"
