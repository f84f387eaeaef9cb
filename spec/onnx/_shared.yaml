summary: Operators of ONNX that compute shapes, and those that take them.
optional: true

type_sets:
  any: [f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool]

helpers: |
  // A negative axis or index counts from the end.
  let from_start = |at, length| if at < 0 { at + length } else { at };
  let are_axes = |list, rank| all(-rank <= list && list < rank);
  let are_distinct = |list| all(count(list, list) == 1);

families:
  layout:
    inputs:  { data: { type: T, shape: [..In] } }
    outputs: { output: { type: T, shape: [..Out] } }
    types:   { T: any }
