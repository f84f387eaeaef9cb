op: Sinh
family: unary
since: 9
summary: Takes the hyperbolic sine.

compute: |
  let x = input as f32;
  output = (tanh(x) * cosh(x)) as T;

examples:
  - inputs:  { input: [0, -1, 200] }
    outputs: { output: [0, -1.1752012, .inf] }
