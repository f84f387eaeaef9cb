op: Clip
since: 6
summary: Keeps each element between two bounds.
description: If `min` is above `max`, every element becomes `max`.

inputs:
  input: { type: T, shape: [..S] }
  min:   { type: T, optional: true }
  max:   { type: T, optional: true }
outputs: { output: { type: T, shape: [..S] } }
types:   { T: numbers }

where:
  - check: (!given(min) || elements(min) == 1) && (!given(max) || elements(max) == 1)
    says: min and max must each be one number

compute: |
  let raised = if given(min) && input < flat(min, 0) { flat(min, 0) } else { input };
  output = if given(max) && raised > flat(max, 0) { flat(max, 0) } else { raised };

examples:
  - inputs:  { input: [1, 3, 9], max: 6 }
    outputs: { output: [1, 3, 6] }
  - inputs:  { input: [1, 9], min: 5, max: 2 }
    outputs: { output: [2, 2] }
