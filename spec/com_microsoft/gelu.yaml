op: Gelu
since: 1
family: unary
summary: Multiplies each element by the share of a normal distribution that is below it.

compute: output = gelu(input as f32) as T;

examples:
  - inputs:  { input: [0, 1, -1, -13.25, 50] }
    outputs: { output: [0, 0.8413447, -0.1586553, 0, 50] }
