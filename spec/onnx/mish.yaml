op: Mish
family: unary
since: 18
summary: Multiplies each element `x` by `tanh(log(1 + exp(x)))`.

compute: |
  // That factor is a quotient in exp(x), and is 1 long before exp(x) overflows.
  let e = exp(min(input as f32, 20));
  let n = e * (e + 2);
  output = (input as f32 * (n / (n + 2))) as T;

examples:
  - inputs:  { input: [0, 1, -1, 200] }
    outputs: { output: [0, 0.8650984, -0.3034015, 200] }
