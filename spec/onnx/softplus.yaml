op: Softplus
family: unary
summary: Takes `log(1 + exp(x))` of each element.

compute: output = softplus(input as f32) as T;

examples:
  - inputs:  { input: [0, 1, 200, -200] }
    outputs: { output: [0.6931472, 1.3132617, 200, 0] }
