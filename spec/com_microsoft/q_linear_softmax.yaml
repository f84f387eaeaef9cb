op: QLinearSoftmax
since: 1
family: requantised
summary: Takes the softmax of a quantised tensor, and quantises it.

attributes:
  axis:  { type: i64, default: -1 }
  opset: { type: u32, tested_with: [11, 13], doc: "Before 13, the shares add up to one over `axis` and all later axes together." }
inputs:  { input:  { shape: [..In] } }
outputs: { output: { shape: [..In] } }
locals:  { weight: { type: f32, shape: [..In] } }
where:
  - { check: -rank(input) <= axis && axis < rank(input), says: axis must be an axis of input }

compute: |
  let past_axis = axes(len(In)) - from_start(axis, len(In));
  let is_shared = past_axis == 0 || opset < 13 && past_axis > 0;
  let Over = if is_shared { In } else { 1 };
  let (at, r) = (positions(if is_shared { 1 } else { In }), positions(Over));
  weight[at + r] = exp(real(input[at + r]) - max_of(|j: Over| real(input[at + j])));
  output[at + r] = stored(weight[at + r] * (1 / sum(|j: Over| weight[at + j])));

examples:
  - attributes: { opset: 13 }
    inputs:  { input: [[1, 1], [0, 2]], x_scale: 0.5, y_scale: 0.01, y_zero_point: 0 }
    outputs: { output: [[50, 50], [27, 73]] }
