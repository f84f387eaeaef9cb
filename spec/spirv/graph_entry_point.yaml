instruction: OpGraphEntryPointARM
summary: Names a graph, and gives it a variable for each input and output.

operands: [target, name, ..variables]
let:
  wanted: target.ty().inputs().plus(target.ty().outputs())
rules:
  - code: not-a-graph
    class: invalid-data
    check: target.is(GraphARM)
    says: entry point {name} must name an OpGraphARM, but it names {target}
    refuses: OpGraphEntryPointARM %x "other"
  - code: interface-count
    class: invalid-data
    check: count(&variables).agrees(wanted)
    says: "{target} has {wanted} inputs and outputs, but {count(&variables)} variables are given"
    refuses: OpGraphEntryPointARM %graph "other" %x
  - code: interface-not-variable
    class: invalid-data
    for: variable in variables
    check: variable.is(Variable) && variable.part(0).has("UniformConstant")
    says: each must be a variable in UniformConstant storage, but one is {variable}
    refuses: OpGraphEntryPointARM %graph "other" %one %xs %x %xs
  - code: interface-type
    class: invalid-data
    for: variable in variables
    check: "!wanted.is_known() || variable.ty().pointee() == target.ty().input(position)"
    says: variable {position} must hold {target.ty().input(position)}, but {variable} holds {variable.ty().pointee()}
    refuses: OpGraphEntryPointARM %graph "other" %x %x %x %xs

frame: graph graphs
accepts: OpGraphEntryPointARM %graph "other" %x %xs %x %xs
