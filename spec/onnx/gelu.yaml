op: Gelu
family: unary
since: 20
summary: Multiplies each element by the share of a normal distribution that is below it.

attributes: { approximate: { enum: [none, tanh], default: none } }
compute: |
  let x = input as f32;
  // (1 + tanh(y)) / 2 is sigmoid(2 * y), and 1.5957691 is twice the root of 2 / PI.
  let share = if approximate == none { normal_cdf(x) } else { sigmoid(1.5957691 * x * (1 + 0.044715 * x * x)) };
  output = (x * share) as T;

examples:
  - inputs:  { input: [0, 1, -1, 50] }
    outputs: { output: [0, 0.8413447, -0.1586553, 50] }
  - attributes: { approximate: tanh }
    inputs:  { input: [1, -1] }
    outputs: { output: [0.841192, -0.158808] }
