op: PRelu
since: 7
summary: Multiplies each negative element by its slope.

inputs:
  input: { type: T, shape: [..S] }
  slope: { type: T, doc: It is broadcast to the shape of `input`. }
outputs: { output: { type: T, shape: [..S] } }
types:   { T: summable }

compute: output = if input < 0 { slope * input } else { input };

examples:
  - inputs:  { input: [[-1, -1], [5, -2]], slope: [2, 3] }
    outputs: { output: [[-2, -3], [5, -6]] }

earlier:
  1:
    inputs:
      input: { shape: [N, C, ..S] }
      slope: { shape: [..Slopes], doc: "One for each channel, or one for all." }
    outputs: { output: { shape: [N, C, ..S] } }
    types:   { T: [f32, f16] }
    where:
      - { check: elements(slope) == 1 || elements(slope) == C, says: "slope must have one element, or one for each channel" }
    compute: |
      let x = input[n, c, s];
      output[n, c, s] = if x < 0 { flat(slope, if elements(slope) == 1 { 0 } else { c }) * x } else { x };
    examples:
      - inputs:  { input: [[[-1, -1], [5, -2]]], slope: [2, 3] }
        outputs: { output: [[[-2, -2], [5, -6]]] }
