instruction: OpTypeGraphARM
summary: Declares the types of a graph's inputs and outputs.

operands: [inputs, ..types]
rules:
  - code: too-few-types
    class: invalid-data
    check: "!count(&types).below(inputs.value())"
    says: the graph has {inputs} inputs, but only {count(&types)} types are listed
    refuses: "%g = OpTypeGraphARM 3 %tensor"
  - code: no-output
    class: invalid-data
    check: count(&types).above(inputs.value())
    says: a graph needs an output, but all {count(&types)} types are those of inputs
    refuses: "%g = OpTypeGraphARM 1 %tensor"
  - code: not-an-interface-type
    class: invalid-data
    for: ty in types
    check: ty.is(TypeTensorARM) || ty.is_tensor_array()
    says: an input or output must be a tensor or an array of tensors, but one is {ty}
    refuses: "%g = OpTypeGraphARM 0 %u32"

frame: graph declarations
accepts: "%g = OpTypeGraphARM 0 %tensors"
