op: BiasGelu
since: 1
family: biased
summary: Adds a bias to each row, and takes the Gelu.

compute: output[r, c] = gelu(input[r, c] as f32 + bias[c] as f32) as T;

examples:
  - inputs:  { input: [[0, 1], [-2, 51]], bias: [1, -1] }
    outputs: { output: [[0.8413447, 0], [-0.1586553, 50]] }
