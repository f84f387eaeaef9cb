op: RandomUniform
family: [random_of_shape, even]
summary: Draws numbers evenly from a range.

examples:
  - attributes: { shape: [3], low: 10, high: 20 }
    inputs:  { random_key: [1, 2] }
    outputs: { output: [11.546, 11.912, 10.427] }
