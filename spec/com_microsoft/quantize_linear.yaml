op: QuantizeLinear
since: 1
family: quantisation
summary: Divides by a scale, rounds ties to even, adds a zero point and saturates.

inputs:  { input:  { type: F } }
outputs: { output: { type: Q, default_type: u8 } }
types:   { Q: [bytes, u16, i16, u4, i4] }

compute: output[i] = quantised(input[i], flat(scale, place(i, Scales)), flat(zero_point, place(i, Zeros))) as Q;

examples:
  - types: { Q: u4 }
    inputs:  { input: [[5, 1], [7, 100]], scale: [2, 0.5], zero_point: [1, 0] }
    outputs: { output: [[3, 2], [5, 15]] }
