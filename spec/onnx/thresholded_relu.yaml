op: ThresholdedRelu
family: unary
since: 10
summary: Replaces each element that is not above `alpha` by zero.

attributes: { alpha: { type: f32, default: 1 } }
compute: output = if input as f32 > alpha { input } else { 0 };

examples:
  - inputs:  { input: [-4, 1, 1.5] }
    outputs: { output: [0, 0, 1.5] }
