op: Squeeze
family: reshaping
summary: Removes axes of size 1.

inputs: { axes: { type: sizes, optional: true, or_single: true, doc: "By default, all that have size 1." } }

helpers: let is_listed = count(from_start(axes, len(In)), axes(len(In))) > 0;
where:
  - { check: "are_axes(axes, len(In))", says: axes must hold axes of data }
  - { check: "all(!is_listed || In == 1)", says: each of axes must have size 1 }
dims:
  ..Out: if given(axes) { filter(In, !is_listed) } else { filter(In, In != 1) }

examples:
  - inputs:  { data: [[[1], [2]]], axes: [-1] }
    outputs: { output: [[1, 2]] }
  - inputs:  { data: [[[1], [2]]] }
    outputs: { output: [1, 2] }
