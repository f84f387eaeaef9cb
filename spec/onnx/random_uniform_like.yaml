op: RandomUniformLike
family: [random_like, even]
summary: Draws numbers evenly from a range, in the shape of another tensor.

examples:
  - attributes: { seed: 1, low: 10, high: 20 }
    inputs:  { input: [0, 0, 0] }
    outputs: { output: [15.011, 10.865, 10.073] }
