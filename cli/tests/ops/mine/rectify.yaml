op: rectify
summary: A rectifier whose bound comes first.

inputs:
  x: { type: f32 }
outputs:
  y: { type: f32 }

compute: y = max(0, x);

examples:
  - inputs:  { x: [-1, 2] }
    outputs: { y: [0, 2] }
