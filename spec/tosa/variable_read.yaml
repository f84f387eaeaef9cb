op: variable_read
opcode: 73
family: variable
summary: Gives a variable's value.
description: In Rust, `Graph::apply` adds one.

structure: read
outputs: { output1: { type: T } }
