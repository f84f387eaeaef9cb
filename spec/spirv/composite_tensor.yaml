instruction: [OpConstantComposite, OpSpecConstantComposite]
summary: Declares a tensor from its slices along the first axis. A slice of a tensor of rank 1 is a scalar.

operands: [..parts]
applies: result_type.is(TypeTensorARM)
let:
  rank: result_type.rank().value()
  is_nested: rank.is_known() && rank.above(1)
rules:
  - code: constant-without-shape
    class: invalid-id
    check: result_type.shape().exists()
    says: a tensor constant needs a type with a shape, but its type is {result_type}
    refuses: "%c = OpConstantComposite %unranked %half"
  - code: constituent-count
    class: invalid-id
    check: count(&parts).agrees(result_type.size(0))
    says: the first axis of {result_type} has {result_type.size(0)} slices, but {count(&parts)} are given
    refuses: "%c = OpConstantComposite %row %half"
  - code: constituent-not-constant
    class: invalid-id
    for: part in parts
    check: part.is_constant() || part.is(Undef)
    says: a constituent must be a constant or undefined, but one is {part}
    refuses: |
      %p = OpTypePointer Private %f32
      %v = OpVariable %p Private
      %c = OpConstantComposite %short_row %v
  - code: constituent-specialized
    class: invalid-id
    for: part in parts
    check: result.is_specialized() || !part.is_specialized()
    says: only a specialization constant can hold one, such as {part}
    refuses: |
      %s = OpSpecConstant %f32 1
      %c = OpConstantComposite %short_row %s
  - code: constituent-type
    class: invalid-id
    for: part in parts
    check: "!rank.is(1) || part.ty() == result_type.element()"
    says: the elements must be {result_type.element()}, but {part} is {part.ty()}
    refuses: "%c = OpConstantComposite %short_row %one"
  - code: slice-not-tensor
    class: invalid-id
    for: part in parts
    check: "!is_nested || part.ty().shape().exists()"
    says: a slice of a tensor of rank {rank} must be a tensor with a shape, but {part} is {part.ty()}
    refuses: "%c = OpConstantComposite %matrix %half"
  - code: slice-element-type
    class: invalid-id
    for: part in parts
    check: "!is_nested || part.ty().element() == result_type.element()"
    says: the elements must be {result_type.element()}, but those of {part} are {part.ty().element()}
    refuses: |
      %t = OpTypeTensorARM %u32 %one %just_two
      %r = OpConstantNull %t
      %c = OpConstantComposite %matrix %r
  - code: slice-rank
    class: invalid-id
    for: part in parts
    check: "!is_nested || part.ty().rank().value().agrees(rank.minus(1))"
    says: a slice of a tensor of rank {rank} must have rank {rank.minus(1)}, but {part} has rank {part.ty().rank().value()}
    refuses: |
      %r = OpConstantNull %matrix
      %c = OpConstantComposite %matrix %r
  - code: slice-shape
    class: invalid-id
    for: [part in parts, size in part.ty().shape().parts()]
    check: "!is_nested || size.value().agrees(result_type.size(position + 1))"
    says: axis {position} of a slice must have size {result_type.size(position + 1)}, but in {part} it has size {size.value()}
    refuses: |
      %r = OpConstantNull %short_row
      %c = OpConstantComposite %matrix %r

frame: declaration
accepts: |
  %r = OpConstantComposite %row %half %half
  %c = OpConstantComposite %matrix %r
