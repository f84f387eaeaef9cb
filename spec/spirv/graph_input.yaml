instruction: OpGraphInputARM
summary: Gives an input of the graph, or one tensor of an input that is an array.

operands: [index, element]
let:
  declared: graph().ty().input(index.value())
  wanted: if element.exists() { declared.element() } else { declared }
rules:
  - code: index-not-int32
    class: invalid-data
    for: "at in [index, element]"
    check: "!at.exists() || at.is_int32()"
    says: an index must be a 32-bit integer, but {at} is {at.ty()}
    refuses: "%in = OpGraphInputARM %tensor %half"
  - code: index-not-constant
    class: invalid-data
    for: "at in [index, element]"
    check: "!at.exists() || at.is_constant()"
    says: an index must be a constant, but one is {at}
    refuses: "%in = OpGraphInputARM %tensor %undefined"
  - code: index-out-of-range
    class: invalid-data
    check: index.value().below(graph().ty().inputs())
    says: "there is no input {index.value()}: the graph has {graph().ty().inputs()}"
    refuses: "%in = OpGraphInputARM %tensor %two"
  - code: element-of-tensor
    class: invalid-data
    check: "!element.exists() || !declared.exists() || declared.is_tensor_array()"
    says: an element index needs an array of tensors, but input {index.value()} is {declared}
    refuses: "%in = OpGraphInputARM %tensor %zero %zero"
  - code: element-out-of-range
    class: invalid-data
    check: element.value().below(declared.length())
    says: "there is no element {element.value()}: input {index.value()} has {declared.length()}"
    refuses: "%in = OpGraphInputARM %tensor %one %two"
  - code: input-type
    class: invalid-data
    check: "!declared.exists() || result_type == wanted"
    says: input {index.value()} calls for {wanted}, but the result type is {result_type}
    refuses: "%in = OpGraphInputARM %tensor %one"

frame: graph inputs
accepts: "%in = OpGraphInputARM %tensor %one %one"
