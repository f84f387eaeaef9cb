instruction: OpTensorReadARM
summary: Reads one element of a tensor, or several along its last axis.

operands: [tensor, coordinates, mask, first_argument]
rules:
  - code: result-not-scalars
    class: invalid-data
    check: result_type.is_scalar_type() || (result_type.is(TypeArray) && result_type.element().is_scalar_type())
    says: the result must be a scalar or an array of scalars, but its type is {result_type}
    refuses: "%v = OpTensorReadARM %matrix_type %matrix %place"
  - code: tensor-without-rank
    class: invalid-data
    check: tensor.ty().rank().exists()
    says: "{tensor} must be a tensor with a rank, but its type is {tensor.ty()}"
    refuses: "%v = OpTensorReadARM %f32 %unranked %place"
  - code: element-type
    class: invalid-data
    check: result_type.element() == tensor.ty().element()
    says: the elements of {tensor} are {tensor.ty().element()}, but the result holds {result_type.element()}
    refuses: "%v = OpTensorReadARM %u32 %matrix %place"
  - code: coordinates-not-integers
    class: invalid-data
    check: coordinates.ty().is(TypeArray) && coordinates.ty().element().is(TypeInt)
    says: the coordinates must be an array of integers, but their type is {coordinates.ty()}
    refuses: "%v = OpTensorReadARM %f32 %matrix %one"
  - code: coordinate-count
    class: invalid-data
    check: coordinates.ty().length().agrees(tensor.ty().rank().value())
    says: "{tensor} has rank {tensor.ty().rank().value()}, but {coordinates.ty().length()} coordinates are given"
    refuses: "%v = OpTensorReadARM %f32 %matrix %just_one"
  - code: out-of-bounds-type
    class: invalid-id
    check: "!mask.has(\"OutOfBoundsValueARM\") || first_argument.ty().element() == tensor.ty().element()"
    says: the out-of-bounds value must be {tensor.ty().element()}, but it is {first_argument.ty()}
    refuses: "%v = OpTensorReadARM %f32 %matrix %place OutOfBoundsValueARM %one"
  - code: operand-not-for-reads
    class: invalid-data
    check: "!mask.has(\"MakeElementAvailableARM\")"
    says: MakeElementAvailableARM applies only to writes
    refuses: "%v = OpTensorReadARM %f32 %matrix %place MakeElementAvailableARM|NonPrivateElementARM %two"
  - code: private-element
    class: invalid-data
    check: "!mask.has(\"MakeElementVisibleARM\") || mask.has(\"NonPrivateElementARM\")"
    says: MakeElementVisibleARM needs NonPrivateElementARM too
    refuses: "%v = OpTensorReadARM %f32 %matrix %place MakeElementVisibleARM %two"

frame: shader
accepts: "%v = OpTensorReadARM %floats %matrix %place NontemporalARM|OutOfBoundsValueARM|MakeElementVisibleARM|NonPrivateElementARM %half %two"
