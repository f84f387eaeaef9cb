op: QuickGelu
since: 1
family: unary
summary: Multiplies each element by the sigmoid of a multiple of it.

attributes: { alpha: { type: f32, default: 1.702 } }

compute: output = (input as f32 * sigmoid(alpha * input as f32)) as T;

examples:
  - inputs:  { input: [0, 1, -1, 50] }
    outputs: { output: [0, 0.845796, -0.154204, 50] }
