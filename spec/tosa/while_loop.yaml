op: while_loop
opcode: 70
family: control_flow
summary: Runs a graph on its own outputs for as long as another gives true.
description: In Rust, `Graph::apply_regions` adds one.

structure: loop
attributes:
  cond_graph: { type: graph, doc: Gives one bool. }
  body_graph: { type: graph, doc: Gives tensors like its inputs. }
inputs: { input_list: { type: tensors } }
