op: map
summary: Adds two tensors.
inputs:  { a: { type: f32 }, b: { type: f32 } }
outputs: { total: { type: f32 } }
compute: total = a + b;
