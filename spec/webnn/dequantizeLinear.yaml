op: dequantizeLinear
family: quantisation
summary: Subtracts a zero point and multiplies by a scale.

inputs:  { input:  { type: Q } }
outputs: { output: { type: F } }

compute: output[i] = ((input[i] as i64 - zeroPoint[block(i)] as i64) as f32 * scale[block(i)] as f32) as F;

examples:
  - inputs:  { input: [3, 0, 2, 4], scale: [2, 0.5], zeroPoint: [1, 0] }
    outputs: { output: [4, -2, 1, 2] }
