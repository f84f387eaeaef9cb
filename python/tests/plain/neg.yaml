op: neg
summary: Negates each element. Unlike WebNN's, it takes tensors with no elements.
inputs:  { input:  { type: f32, shape: [..S] } }
outputs: { output: { type: f32, shape: [..S] } }
compute: output = -input;
