op: softplus
family: unary
summary: Takes `log(1 + exp(x))` of each element.

compute: |
  let small = exp(-abs(input as f32));
  let near_one = 1 + small;
  // The quotient undoes the rounding of 1 + small.
  let rest = if near_one == 1 { small } else { log(near_one) * (small / (near_one - 1)) };
  output = (max(input as f32, 0) + rest) as T;

examples:
  - inputs:  { input: [0, 1, 200, -200] }
    outputs: { output: [0.6931472, 1.3132617, 200, 0] }
