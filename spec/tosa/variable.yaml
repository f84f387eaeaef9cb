op: variable
opcode: 71
family: variable
summary: Declares a tensor that keeps its value from one run of a plan to the next.
description: In Rust, `Graph::declare_variable` adds one.

structure: declare
inputs: { initial_value: { type: T, doc: "Without one, the variable must be written before it is read." } }
