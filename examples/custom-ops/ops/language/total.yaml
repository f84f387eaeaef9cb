op: total
summary: Adds up any number of tensors, broadcast together, and negates the result if `signs` has an odd number of `-`.

attributes:
  signs: { type: text, default: "" }
inputs:
  terms: { type: T, many: true }
outputs:
  output: { type: T, shape: { broadcast: [terms] } }
types:
  T: [f32, i32]

compute: output = if count(signs, '-') % 2 == 1 { -sum(terms) } else { sum(terms) };

examples:
  - attributes: { signs: "+-" }
    inputs:  { terms: [[1, 2], [[10], [20]], 100] }
    outputs: { output: [[-111, -112], [-121, -122]] }
