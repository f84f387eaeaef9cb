op: HammingWindow
since: 17
family: taper
summary: Gives a window that is one period of a cosine, raised so that it runs from 2 / 23 to 1.

compute: output[n] = ((25 - 21 * cosine(n, period)) / 46) as T;

examples:
  - attributes: { periodic: false }
    inputs:  { size: [3] }
    outputs: { output: [0.0869565, 1, 0.0869565] }
