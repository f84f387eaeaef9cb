op: Asinh
family: unary
since: 9
summary: Takes the inverse of the hyperbolic sine.

compute: |
  let x = abs(input as f32);
  // The square of a large x would overflow.
  let magnitude = if x > 1.0e9 { log(x) + 0.6931472 } else { log_1p(x + x * x / (1 + sqrt(1 + x * x))) };
  output = (sign(input as f32) * magnitude) as T;

examples:
  - inputs:  { input: [0, -1, .inf] }
    outputs: { output: [0, -0.8813736, .inf] }
