op: cond_if
opcode: 69
family: control_flow
summary: Runs one of two graphs.
description: In Rust, `Graph::apply_regions` adds one.

structure: branch
attributes:
  then_graph: { type: graph }
  else_graph: { type: graph }
inputs:
  condition:  { type: bool }
  input_list: { type: tensors, doc: The inputs of either graph. }
where:
  - elements(condition) == 1
