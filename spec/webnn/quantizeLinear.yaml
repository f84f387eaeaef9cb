op: quantizeLinear
family: quantisation
summary: Divides by a scale, rounds ties to even, adds a zero point and saturates.

inputs:  { input:  { type: F } }
outputs: { output: { type: Q } }

compute: |
  let (steps, zero) = (round_even(input[i] as f32 / scale[block(i)] as f32), zeroPoint[block(i)]);
  if Q == i32 || Q == u32 {
      output[i] = clamp(clamp(steps, -1e10, 1e10) as i64 + zero as i64, Q::MIN as i64, Q::MAX as i64) as Q;
  } else {
      output[i] = (steps + zero as f32) as Q;
  }

examples:
  - inputs:  { input: [5, 7, 1, 2], scale: [2, 0.5], zeroPoint: [1, 0] }
    outputs: { output: [3, 5, 2, 4] }
  - types: { Q: i4 }
    inputs:  { input: [100, -100], scale: 1, zeroPoint: 3 }
    outputs: { output: [7, -8] }
