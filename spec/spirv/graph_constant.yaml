instruction: OpGraphConstantARM
summary: Declares a tensor whose value is supplied from outside the module.

operands: []
rules:
  - code: constant-not-tensor
    class: invalid-data
    check: result_type.is(TypeTensorARM)
    says: a graph constant must be a tensor, but its type is {result_type}
    refuses: "%c = OpGraphConstantARM %u32 7"

frame: graph declarations
accepts: "%c = OpGraphConstantARM %tensor 7"
