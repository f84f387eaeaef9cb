op: BlackmanWindow
since: 17
family: taper
summary: Gives a window of two cosines, which is narrower than Hann's.

compute: output[n] = ((21 - 25 * cosine(n, period) + 4 * cosine(2 * n, period)) / 50) as T;

examples:
  - inputs:  { size: [4] }
    outputs: { output: [0, 0.340, 1, 0.340] }
