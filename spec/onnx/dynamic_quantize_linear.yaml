op: DynamicQuantizeLinear
summary: Quantises to `u8`, by the scale and zero point that just cover the elements and zero.
description: If every element is zero, the scale is 1.
since: 11

inputs: { x: { type: f32, shape: [..In] } }
outputs:
  y:          { type: u8, shape: [..In] }
  scale:      { type: f32, shape: [] }
  zero_point: { type: u8, shape: [] }

compute: |
  let (low, high) = (min(min_of(|j| x[j]), 0), max(max_of(|j| x[j]), 0));
  scale = if low == high { 1.0 } else { (high - low) / 255 };
  zero_point = round_even(-low / scale) as u8;
  y[i] = (round_even(x[i] / scale) + zero_point as f32) as u8;

examples:
  - inputs:  { x: [-10, 0, 5.5, 500] }
    outputs: { y: [0, 5, 8, 255], scale: 2, zero_point: 5 }
