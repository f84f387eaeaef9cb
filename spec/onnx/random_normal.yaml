op: RandomNormal
family: [random_of_shape, normal]
summary: Draws numbers from a normal distribution.

examples:
  - attributes: { shape: [3] }
    inputs:  { random_key: [1, 2] }
    outputs: { output: [1.922, -0.517, -2.178] }
