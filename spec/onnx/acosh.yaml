op: Acosh
family: unary
since: 9
summary: Takes the inverse of the hyperbolic cosine.

compute: |
  let x = input as f32;
  // Twice a large x would overflow.
  output = (if x > 1.0e9 { log(x) + 0.6931472 } else { log_1p(x - 1 + sqrt(x - 1) * sqrt(x + 1)) }) as T;

examples:
  - inputs:  { input: [1, 2, 0.5] }
    outputs: { output: [0, 1.3169579, .nan] }
