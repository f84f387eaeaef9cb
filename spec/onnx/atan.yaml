op: Atan
family: unary
since: 7
summary: Gives the angle, in radians, whose tangent each element is.

compute: |
  let x = input as f32;
  output = (sign(x) * angle_of(1 as f32, abs(x))) as T;

examples:
  - inputs:  { input: [0, 1, -3, .inf] }
    outputs: { output: [0, 0.7853982, -1.2490458, 1.570796] }
