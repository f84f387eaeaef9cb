op: HardSwish
family: unary
since: 14
summary: Multiplies each element by a ramp from 0 at -3 to 1 at 3.

compute: output = (input as f32 * (clamp(input as f32 + 3, 0, 6) / 6)) as T;

examples:
  - inputs:  { input: [-4, 1.5, 4] }
    outputs: { output: [0, 1.125, 4] }
