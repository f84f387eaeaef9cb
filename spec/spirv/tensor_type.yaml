instruction: OpTypeTensorARM
summary: Declares a tensor type, with an element type and perhaps a rank and a shape.

operands: [element, rank, shape]
rules:
  - code: element-not-scalar
    class: invalid-id
    check: element.is_scalar_type()
    says: the element type must be a scalar type, but it is {element}
    refuses: "%t = OpTypeTensorARM %pair"
  - code: rank-not-constant
    class: invalid-id
    check: "!rank.exists() || rank.is_constant()"
    says: the rank must be a constant, but it is {rank}
    refuses: "%t = OpTypeTensorARM %u32 %undefined"
  - code: rank-not-integer
    class: invalid-id
    check: "!rank.exists() || rank.ty().is(TypeInt)"
    says: the rank must be a scalar integer, but its type is {rank.ty()}
    refuses: "%t = OpTypeTensorARM %u32 %half"
  - code: rank-zero
    class: invalid-id
    check: rank.value().above(0)
    says: the rank must be at least 1, but it is {rank.value()}
    refuses: "%t = OpTypeTensorARM %u32 %zero"
  - code: shape-not-constant
    class: invalid-id
    check: "!shape.exists() || shape.is_constant()"
    says: the shape must be a constant, but it is {shape}
    refuses: |
      %s = OpUndef %single
      %t = OpTypeTensorARM %u32 %one %s
  - code: shape-not-integers
    class: invalid-id
    check: "!shape.exists() || (shape.ty().is(TypeArray) && shape.ty().element().is(TypeInt))"
    says: the shape must be an array of integers, but its type is {shape.ty()}
    refuses: "%t = OpTypeTensorARM %u32 %one %one"
  - code: shape-length
    class: invalid-id
    check: shape.ty().length().agrees(rank.value())
    says: the rank is {rank.value()}, but the shape has {shape.ty().length()} sizes
    refuses: "%t = OpTypeTensorARM %u32 %two %just_one"
  - code: size-zero
    class: invalid-id
    for: size in shape.parts()
    check: size.value().above(0)
    says: every size must be at least 1, but that of axis {position} is {size.value()}
    refuses: |
      %s = OpConstantComposite %single %zero
      %t = OpTypeTensorARM %u32 %one %s

frame: declaration
accepts: "%t = OpTypeTensorARM %u32 %open %one_by_two"
