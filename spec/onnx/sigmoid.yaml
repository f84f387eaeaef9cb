op: Sigmoid
family: unary
summary: Takes the logistic function.

compute: output = sigmoid(input as f32) as T;

examples:
  - inputs:  { input: [0, 1, -200] }
    outputs: { output: [0.5, 0.7310586, 0] }
