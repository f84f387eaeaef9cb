op: custom
opcode: 68
family: lists
summary: Calls the registered op `domain_name.operator_name`.
description: |
  In the domain, each character that a name cannot hold reads as `_`, so `com.example` is the dialect `com_example`.
  `implementation_attrs` is empty, or a JSON object of the op's attributes. In Rust, apply that op itself.

structure: call
attributes:
  operator_name:        { type: text }
  domain_name:          { type: text }
  implementation_attrs: { type: bytes }
inputs: { input_list: { type: tensors } }
