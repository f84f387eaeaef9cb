op: Range
since: 11
summary: Counts from `start` up or down to just before `limit`, in steps of `delta`.

inputs:
  start: { type: [T], length: 1, or_single: true }
  limit: { type: [T], length: 1, or_single: true }
  delta: { type: [T], length: 1, or_single: true }
outputs: { output: { type: T, shape: [N] } }
types:   { T: [f32, i64, i32, i16] }

helpers: |
  // Adding a size makes the division round down.
  let whole = |list| list[0] as i64 + 0 * len(list);
  let steps = if is_float(T) {
      ceil((limit[0] - start[0]) / delta[0]) as i64
  } else {
      -((whole(start) - whole(limit)) / whole(delta))
  };
where:
  - { check: "delta[0] != 0", says: delta must not be 0 }
dims:
  N: max(steps, 0)

compute: output[n] = start[0] as T + n as T * delta[0] as T;

examples:
  - inputs:  { start: 10, limit: 3, delta: -3 }
    outputs: { output: [10, 7, 4] }
  - inputs:  { start: 1, limit: 2.25, delta: 0.5 }
    outputs: { output: [1, 1.5, 2] }
  - inputs:  { start: 3, limit: 1, delta: 1 }
    outputs: { output: [] }
