op: prelu
summary: Multiplies each negative element by its slope.

inputs:  { input: { type: T }, slope: { type: T } }
outputs: { output: { type: T, shape: { broadcast: [input, slope] } } }
types: { T: signed }

compute: output = if input < 0 { slope * input } else { input };

examples:
  - inputs:  { input: [[-1], [5]], slope: [2, 3] }
    outputs: { output: [[-2, -3], [5, 5]] }
