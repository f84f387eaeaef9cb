op: Cosh
family: unary
since: 9
summary: Takes the hyperbolic cosine.

compute: output = cosh(input as f32) as T;

examples:
  - inputs:  { input: [0, -1, 200] }
    outputs: { output: [1, 1.5430806, .inf] }
