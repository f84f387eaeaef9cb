op: float_functions
summary: Applies each function of floats.

inputs:
  x: { type: T }
outputs:
  growth: { type: T }
  logarithm: { type: T }
  squashed: { type: T }
  gelu: { type: T }
  sine: { type: T }
  cosine: { type: T }
  root: { type: T }
  rounded: { type: T }
types:
  T: [f16, bf16, f32]

compute: |
  growth = exp(x);
  logarithm = log(x);
  squashed = tanh(x) + sigmoid(x);
  gelu = 0.5 * x * (1 + erf(x * 0.70710678));
  sine = sin(x);
  cosine = x.cos();
  root = sqrt(x);
  rounded = if is_nan(x) { 0 } else { floor(x) + ceil(x) - trunc(x) + round_even(x) - round(x) };
