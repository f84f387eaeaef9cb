op: Acos
family: unary
since: 7
summary: Gives the angle, in radians, whose cosine each element is.

compute: |
  let x = input as f32;
  let acute = angle_of(abs(x), sqrt((1 - x) * (1 + x)));
  output = (if x < 0 { PI - acute } else { acute }) as T;

examples:
  - inputs:  { input: [1, 0.5, -1, 2] }
    outputs: { output: [0, 1.0471976, 3.1415927, .nan] }
