op: const_shape
opcode: 74
summary: Gives a constant list of sizes.
description: In Rust, `Graph::constant` adds one, as a tensor of any integer type.

structure: constant
outputs: { output: { type: sizes } }
needs: [{ profile: [pro-int, pro-fp] }]
