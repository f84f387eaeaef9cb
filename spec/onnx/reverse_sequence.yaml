op: ReverseSequence
since: 10
summary: Reverses the start of each sequence in a batch.

attributes:
  batch_axis: { type: i64, default: 1, tested_with: [0, 1] }
  time_axis:  { type: i64, default: 0, tested_with: [0, 1] }
inputs:
  input:         { type: T, shape: [P, Q, ..Rest] }
  sequence_lens: { type: i64, shape: [Batch], doc: How many steps of each are reversed. }
outputs: { output: { type: T, shape: [P, Q, ..Rest] } }
types:   { T: any }

helpers: let ordered = |x, y| if batch_axis == 0 { [x, y] } else { [y, x] };
where:
  - check: min(batch_axis, time_axis) == 0 && max(batch_axis, time_axis) == 1
    says: one of batch_axis and time_axis must be 0, and the other 1
dims:
  Batch: ordered(P, Q)[0]
  Steps: ordered(P, Q)[1]

compute: |
  let (length, t) = (sequence_lens[n], position(Steps));
  require!(0 <= length && length <= Steps, "a length of {length} is outside 0 to {Steps}");
  let (to, from) = (ordered(n + 0, t), ordered(n + 0, if t < length { min(length, Steps) - 1 - t } else { t }));
  output[to[0], to[1], r] = input[from[0], from[1], r];

examples:
  - attributes: { batch_axis: 0, time_axis: 1 }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]], sequence_lens: [2, 3] }
    outputs: { output: [[2, 1, 3], [6, 5, 4]] }
