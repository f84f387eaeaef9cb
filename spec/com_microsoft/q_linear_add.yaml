op: QLinearAdd
since: 1
family: requantised_pair
summary: Adds quantised tensors, and quantises the sum.

compute: output = stored(left(a) + right(b));

examples:
  - inputs:  { a: [[1], [9]], a_scale: 0.5, a_zero_point: 1, b: [0, 4], b_scale: 2, b_zero_point: 0, c_scale: 4, c_zero_point: 10 }
    outputs: { output: [[10, 12], [11, 13]] }
