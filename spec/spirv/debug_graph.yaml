instruction: OpExtInst
summary: DebugGraph names a graph.

operands: [_, _, target, name]
applies: result.is_extended("NonSemantic.Graph.DebugInfo.", 1)
rules:
  - code: not-a-graph
    class: invalid-data
    check: target.is(GraphARM)
    says: DebugGraph must describe an OpGraphARM, but it describes {target}
    refuses: "%d = OpExtInst %void %debug DebugGraph %one %name"
  - code: name-not-string
    class: invalid-data
    check: name.is(String)
    says: the name must be an OpString, but it is {name}
    refuses: "%d = OpExtInst %void %debug DebugGraph %graph %one"

frame: graph body
accepts: "%d = OpExtInst %void %debug DebugGraph %graph %name"
