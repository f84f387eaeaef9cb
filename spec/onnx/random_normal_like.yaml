op: RandomNormalLike
family: [random_like, normal]
summary: Draws numbers from a normal distribution, in the shape of another tensor.

examples:
  - attributes: { seed: 1 }
    inputs:  { input: [0, 0, 0] }
    outputs: { output: [-0.203, 2.209, 2.757] }
