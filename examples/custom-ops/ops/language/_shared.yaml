summary: Small ops that between them use every piece of the spec language, so that each piece is tested on each device.

type_sets:
  integers: [i8, u8, i16, u16, i32, u32, i48, i64, u64]
  floats: [fp8e4m3, fp8e5m2, f16, bf16, f32]

helpers: |
  let is_within = |at, size| 0 <= at && at < size;
