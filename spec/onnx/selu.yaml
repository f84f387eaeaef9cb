op: Selu
family: unary
since: 6
summary: Replaces each negative element `x` by `alpha * (exp(x) - 1)`, and multiplies all by `gamma`.

attributes:
  alpha: { type: f32, default: 1.6732632 }
  gamma: { type: f32, default: 1.050701 }
compute: |
  let x = input as f32;
  output = (gamma * if x < 0 { alpha * exp_m1(x) } else { x }) as T;

examples:
  - inputs:  { input: [-1, 2] }
    outputs: { output: [-1.1113307, 2.101402] }
