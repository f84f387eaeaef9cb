op: moving_average
summary: An exponential moving average along each row.
attributes:
  decay: { type: f32, default: 0.9 }
inputs:
  input: { type: f32, shape: [R, C] }
outputs:
  output: { type: f32, shape: [R, C] }
compute: output[r, c] = scan(c, input[r, 0], |mean, j| decay * mean + (1 - decay) * input[r, j]);
examples:
  - attributes: { decay: 0.5 }
    inputs:  { input: [[4, 0, 10, -2]] }
    outputs: { output: [[4, 2, 6, 2]] }
