summary: Operators of TOSA 1.0.2, Arm's Tensor Operator Set Architecture.

type_sets:
  movable: [i8, i16, i32, fp8e4m3, fp8e5m2, f16, bf16, f32]

helpers: |
  let MAX_SCALE = if level_8k { 256 } else { 2048 };
  let MAX_BYTES = if level_8k { 0x7fff_ffff } else { 0x7fff_ffff_ffff_ffff };

each_operand:
  where:
    - { check: elements(operand) >= 1, says: every dimension of every operand must be at least 1 }
  limits:
    - check: elements(operand) * element_size(operand) <= MAX_BYTES
      says: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
