instruction: OpExtInst
summary: DebugTensor names a tensor, or one tensor of a composite.

operands: [_, _, tensor, name, index]
applies: result.is_extended("NonSemantic.Graph.DebugInfo.", 3)
let:
  is_composite: tensor.ty().is_tensor_array() || (tensor.ty().is(TypeStruct) && tensor.ty().parts().iter().all(|ty| ty.is(TypeTensorARM)))
rules:
  - code: not-a-tensor
    class: invalid-data
    check: tensor.ty().is(TypeTensorARM) || is_composite
    says: DebugTensor must describe a tensor or a composite of tensors, but {tensor} is {tensor.ty()}
    refuses: "%d = OpExtInst %void %debug DebugTensor %one %name"
  - code: name-not-string
    class: invalid-data
    check: name.is(String)
    says: the name must be an OpString, but it is {name}
    refuses: |
      %all = OpGraphInputARM %tensors %one
      %d = OpExtInst %void %debug DebugTensor %all %one %one
  - code: index-presence
    class: invalid-data
    check: index.exists() == is_composite
    says: there must be an index for a composite of tensors, and for nothing else; {tensor} is {tensor.ty()}
    refuses: |
      %all = OpGraphInputARM %tensors %one
      %d = OpExtInst %void %debug DebugTensor %all %name
  - code: index-not-constant
    class: invalid-data
    check: "!index.exists() || (index.is(Constant) && index.is_int32() && index.ty().part(1).value().is(0))"
    says: the index must be an unsigned 32-bit constant, but it is {index}, of type {index.ty()}
    refuses: |
      %all = OpGraphInputARM %tensors %one
      %d = OpExtInst %void %debug DebugTensor %all %name %half

frame: graph inputs
accepts: |
  %all = OpGraphInputARM %tensors %one
  %d = OpExtInst %void %debug DebugTensor %all %name %one
