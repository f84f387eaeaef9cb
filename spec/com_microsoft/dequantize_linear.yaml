op: DequantizeLinear
since: 1
family: quantisation
summary: Subtracts a zero point and multiplies by a scale.

inputs:  { input:  { type: Q } }
outputs: { output: { type: F } }
types:   { Q: [bytes, u16, i16, u4, i4, i32] }

compute: output[i] = dequantised(input[i], flat(scale, place(i, Scales)), flat(zero_point, place(i, Zeros))) as F;

examples:
  - inputs:  { input: [[3, 2], [0, 7]], scale: [2, 0.5], zero_point: [1, 0] }
    outputs: { output: [[4, 1], [-2, 3.5]] }
