op: HannWindow
since: 17
family: taper
summary: Gives a window that rises from 0 to 1 and falls again, as the square of a sine.

compute: output[n] = (sine(n, 2 * period) * sine(n, 2 * period)) as T;

examples:
  - inputs:  { size: [4] }
    outputs: { output: [0, 0.5, 1, 0.5] }
