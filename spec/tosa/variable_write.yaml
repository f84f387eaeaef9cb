op: variable_write
opcode: 72
family: variable
summary: Gives a variable a new value.
description: In Rust, `Graph::apply` adds one.

structure: write
inputs: { input1: { type: T } }
