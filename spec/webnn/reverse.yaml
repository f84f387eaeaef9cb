op: reverse
family: layout
summary: Reverses the order along some axes.

attributes: { axes: { type: [u32], optional: true, doc: "By default, all." } }
outputs: { output: { shape: [..In] } }
where:
  - { check: "are_axes(axes, len(In))", says: axes must hold different axes of input }

compute: output[i] = input[if !given(axes) || count(axes, axes(len(In))) > 0 { In - 1 - i } else { i }];

examples:
  - inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[6, 5, 4], [3, 2, 1]] }
  - attributes: { axes: [0] }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[4, 5, 6], [1, 2, 3]] }
