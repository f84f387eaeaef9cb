op: FastGelu
since: 1
family: biased
summary: Adds a bias to each row, and takes the approximation of Gelu that uses `tanh`.

inputs: { bias: { default: -0.0 } }

compute: |
  let x = input[r, c] as f32 + bias[c] as f32;
  // (1 + tanh(y)) / 2 is sigmoid(2 * y), which does not cancel in the tail.
  output[r, c] = (x * sigmoid(x * (1.5957691216 + 0.0713548163 * x * x))) as T;

examples:
  - inputs:  { input: [0, 1, -1, -50, 50] }
    outputs: { output: [0, 0.841192, -0.158808, 0, 50] }
