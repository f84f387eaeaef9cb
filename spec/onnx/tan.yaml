op: Tan
family: unary
since: 7
summary: Takes the tangent of each angle, in radians.

compute: output = tan(input as f32) as T;

examples:
  - inputs:  { input: [0, 1] }
    outputs: { output: [0, 1.5574077] }
