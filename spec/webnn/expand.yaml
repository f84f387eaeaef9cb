op: expand
summary: Broadcasts a tensor to a shape.

attributes: { newShape: { type: [u32] } }
inputs:  { input: { type: T } }
outputs: { output: { type: T, shape: [..Out] } }
types: { T: any }
dims:
  ..Out: newShape

compute: output = input;

examples:
  - attributes: { newShape: [2, 2] }
    inputs:  { input: [1, 2] }
    outputs: { output: [[1, 2], [1, 2]] }
