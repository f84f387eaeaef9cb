op: QLinearSigmoid
since: 1
family: requantised
summary: Takes the sigmoid of a quantised tensor, and quantises it.

compute: output = stored(sigmoid(real(input)));

examples:
  - inputs:  { input: [0, 20, 22, 120], x_scale: 0.5, x_zero_point: 20, y_scale: 0.01 }
    outputs: { output: [0, 50, 73, 100] }
