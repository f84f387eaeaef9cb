op: limit
summary: Limits each element to a ceiling, which was an attribute until version 3.
since: 3

inputs:
  input:   { type: T, shape: [..S] }
  ceiling: { type: T, shape: [], optional: true }
outputs:
  output: { type: T, shape: [..S] }
types:
  T: [f32, i32]

compute: output = if given(ceiling) { min(input, ceiling) } else { input };

examples:
  - inputs:  { input: [1, 5], ceiling: 3 }
    outputs: { output: [1, 3] }
  - inputs:  { input: [1, 5] }
    outputs: { output: [1, 5] }

earlier:
  2:
    attributes: { ceiling: { type: T } }
    inputs: { ceiling: null }
    compute: output = min(input, ceiling);
    examples:
      - attributes: { ceiling: 2 }
        inputs:  { input: [1, 5] }
        outputs: { output: [1, 2] }
  1:
    types: { T: [f32] }
