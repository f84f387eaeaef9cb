instruction: OpConstantNull
summary: Declares a tensor of zeros.

operands: []
applies: result_type.is(TypeTensorARM)
rules:
  - code: constant-without-shape
    class: invalid-id
    check: result_type.shape().exists()
    says: a tensor constant needs a type with a shape, but its type is {result_type}
    refuses: "%c = OpConstantNull %unranked"

frame: declaration
accepts: "%c = OpConstantNull %matrix"
