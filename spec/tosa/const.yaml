op: const
opcode: 66
family: any_rank
summary: Gives a constant tensor.
description: In Rust, `Graph::constant` adds one.

structure: constant
outputs: { output: { type: T } }
types: { T: every }
needs: [{ if: { T: [bool, integers] }, profile: [pro-int, pro-fp] }]
