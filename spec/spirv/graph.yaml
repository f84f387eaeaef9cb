instruction: OpGraphARM
summary: Starts a graph.

operands: []
rules:
  - code: not-a-graph-type
    class: invalid-data
    check: result_type.is(TypeGraphARM)
    says: a graph's type must be an OpTypeGraphARM, but it is {result_type}
    refuses: |
      %g = OpGraphARM %tensor
      %in = OpGraphInputARM %tensor %zero
      OpGraphSetOutputARM %in %zero
      OpGraphEndARM

frame: graph graphs
accepts: |
  %g = OpGraphARM %signature
  %in = OpGraphInputARM %tensor %zero
  OpGraphSetOutputARM %in %zero
  OpGraphEndARM
