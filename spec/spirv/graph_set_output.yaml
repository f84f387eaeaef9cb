instruction: OpGraphSetOutputARM
summary: Sets an output of the graph, or one tensor of an output that is an array.

operands: [value, index, element]
let:
  declared: graph().ty().output(index.value())
  wanted: if element.exists() { declared.element() } else { declared }
rules:
  - code: index-not-int32
    class: invalid-data
    for: "at in [index, element]"
    check: "!at.exists() || at.is_int32()"
    says: an index must be a 32-bit integer, but {at} is {at.ty()}
    refuses: OpGraphSetOutputARM %first %half
  - code: index-not-constant
    class: invalid-data
    for: "at in [index, element]"
    check: "!at.exists() || at.is_constant()"
    says: an index must be a constant, but one is {at}
    refuses: OpGraphSetOutputARM %first %undefined
  - code: index-out-of-range
    class: invalid-data
    check: index.value().below(graph().ty().outputs())
    says: "there is no output {index.value()}: the graph has {graph().ty().outputs()}"
    refuses: OpGraphSetOutputARM %first %two
  - code: element-of-tensor
    class: invalid-data
    check: "!element.exists() || !declared.exists() || declared.is_tensor_array()"
    says: an element index needs an array of tensors, but output {index.value()} is {declared}
    refuses: OpGraphSetOutputARM %first %zero %zero
  - code: element-out-of-range
    class: invalid-data
    check: element.value().below(declared.length())
    says: "there is no element {element.value()}: output {index.value()} has {declared.length()}"
    refuses: OpGraphSetOutputARM %first %one %two
  - code: output-type
    class: invalid-data
    check: "!declared.exists() || value.ty() == wanted"
    says: output {index.value()} calls for {wanted}, but the value's type is {value.ty()}
    refuses: OpGraphSetOutputARM %first %one

frame: graph body
accepts: OpGraphSetOutputARM %first %one %one
