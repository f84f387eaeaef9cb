instruction: [OpConstantCompositeReplicateEXT, OpSpecConstantCompositeReplicateEXT]
summary: Declares a tensor whose elements all have one value.

operands: [part]
applies: result_type.is(TypeTensorARM)
rules:
  - code: constant-without-shape
    class: invalid-id
    check: result_type.shape().exists()
    says: a tensor constant needs a type with a shape, but its type is {result_type}
    refuses: "%c = OpConstantCompositeReplicateEXT %unranked %half"
  - code: constituent-not-constant
    class: invalid-id
    check: part.is_constant() || part.is(Undef)
    says: a constituent must be a constant or undefined, but one is {part}
    refuses: |
      %p = OpTypePointer Private %f32
      %v = OpVariable %p Private
      %c = OpConstantCompositeReplicateEXT %row %v
  - code: constituent-specialized
    class: invalid-id
    check: result.is_specialized() || !part.is_specialized()
    says: only a specialization constant can hold one, such as {part}
    refuses: |
      %s = OpSpecConstant %f32 1
      %c = OpConstantCompositeReplicateEXT %row %s
  - code: constituent-type
    class: invalid-id
    check: part.ty() == result_type.element()
    says: the elements must be {result_type.element()}, but {part} is {part.ty()}
    refuses: "%c = OpConstantCompositeReplicateEXT %row %one"

frame: declaration
accepts: "%c = OpConstantCompositeReplicateEXT %matrix %half"
