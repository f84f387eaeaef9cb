op: Atanh
family: unary
since: 9
summary: Takes the inverse of the hyperbolic tangent.

compute: |
  let x = abs(input as f32);
  output = (0.5 * sign(input as f32) * log_1p(2 * x / (1 - x))) as T;

examples:
  - inputs:  { input: [0, -0.5, 1, 2] }
    outputs: { output: [0, -0.5493061, .inf, .nan] }
