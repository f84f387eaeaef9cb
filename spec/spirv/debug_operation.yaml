instruction: OpExtInst
summary: DebugOperation names some instructions of a graph.

operands: [_, _, owner, name, ..members]
applies: result.is_extended("NonSemantic.Graph.DebugInfo.", 2)
rules:
  - code: not-a-debug-graph
    class: invalid-data
    check: owner.is_extended("NonSemantic.Graph.DebugInfo.", 1)
    says: DebugOperation must belong to a DebugGraph, but it belongs to {owner}
    refuses: "%d = OpExtInst %void %debug DebugOperation %first %name %first"
  - code: name-not-string
    class: invalid-data
    check: name.is(String)
    says: the name must be an OpString, but it is {name}
    refuses: "%d = OpExtInst %void %debug DebugOperation %described %one %first"
  - code: no-instruction
    class: invalid-data
    check: count(&members).above(0)
    says: DebugOperation must list an instruction
    refuses: "%d = OpExtInst %void %debug DebugOperation %described %name"
  - code: instruction-outside-graph
    class: invalid-data
    for: member in members
    check: graph_of(member) == owner.part(2)
    says: "{member} is not an instruction of {owner.part(2)}"
    refuses: "%d = OpExtInst %void %debug DebugOperation %described %name %one"

frame: graph body
accepts: "%d = OpExtInst %void %debug DebugOperation %described %name %first"
