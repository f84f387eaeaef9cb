op: argMin
family: arg_extreme
summary: Finds the position of the first least element along an axis.

compute: output[a, kept, b] = first(a, b, min_of(|k| input[a, k, b])) as O;

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[1, 5, 5], [4, 2, 2]] }
    outputs: { output: [0, 1] }
  - attributes: { axis: 0, keepDimensions: true }
    inputs:  { input: [1, .nan, 3] }
    outputs: { output: [1] }
