op: Asin
family: unary
since: 7
summary: Gives the angle, in radians, whose sine each element is.

compute: |
  let x = input as f32;
  output = (sign(x) * angle_of(sqrt((1 - x) * (1 + x)), abs(x))) as T;

examples:
  - inputs:  { input: [0, 0.5, -1, 2] }
    outputs: { output: [0, 0.5235988, -1.570796, .nan] }
