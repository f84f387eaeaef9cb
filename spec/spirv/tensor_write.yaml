instruction: OpTensorWriteARM
summary: Writes one element of a tensor, or several along its last axis.

operands: [tensor, coordinates, object, mask]
rules:
  - code: tensor-without-rank
    class: invalid-data
    check: tensor.ty().rank().exists()
    says: "{tensor} must be a tensor with a rank, but its type is {tensor.ty()}"
    refuses: OpTensorWriteARM %unranked %place %half
  - code: coordinates-not-integers
    class: invalid-data
    check: coordinates.ty().is(TypeArray) && coordinates.ty().element().is(TypeInt)
    says: the coordinates must be an array of integers, but their type is {coordinates.ty()}
    refuses: OpTensorWriteARM %matrix %one %half
  - code: coordinate-count
    class: invalid-data
    check: coordinates.ty().length().agrees(tensor.ty().rank().value())
    says: "{tensor} has rank {tensor.ty().rank().value()}, but {coordinates.ty().length()} coordinates are given"
    refuses: OpTensorWriteARM %matrix %just_one %half
  - code: object-not-scalars
    class: invalid-data
    check: object.ty().is_scalar_type() || (object.ty().is(TypeArray) && object.ty().element().is_scalar_type())
    says: what is written must be a scalar or an array of scalars, but its type is {object.ty()}
    refuses: OpTensorWriteARM %matrix %place %matrix
  - code: element-type
    class: invalid-data
    check: object.ty().element() == tensor.ty().element()
    says: the elements of {tensor} are {tensor.ty().element()}, but {object} holds {object.ty().element()}
    refuses: OpTensorWriteARM %matrix %place %one
  - code: operand-not-for-writes
    class: invalid-data
    check: "!mask.has(\"OutOfBoundsValueARM\") && !mask.has(\"MakeElementVisibleARM\")"
    says: OutOfBoundsValueARM and MakeElementVisibleARM apply only to reads, but the operands are {mask}
    refuses: OpTensorWriteARM %matrix %place %half OutOfBoundsValueARM %half
  - code: private-element
    class: invalid-data
    check: "!mask.has(\"MakeElementAvailableARM\") || mask.has(\"NonPrivateElementARM\")"
    says: MakeElementAvailableARM needs NonPrivateElementARM too
    refuses: OpTensorWriteARM %matrix %place %half MakeElementAvailableARM %two

frame: shader
accepts: OpTensorWriteARM %matrix %place %half MakeElementAvailableARM|NonPrivateElementARM %two
