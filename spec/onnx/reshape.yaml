op: Reshape
family: reshaping
summary: Gives the same elements, in row-major order, another shape.

attributes:
  allowzero: { type: bool, default: false, doc: Whether a 0 in `shape` is a size. Otherwise it keeps the input's size. }
inputs: { shape: { type: sizes, doc: "One size may be -1, and is then whatever is left." } }

helpers: |
  let in_place = [In, 0 * shape][axes(len(shape))];
  let written = if !allowzero && shape == 0 { in_place } else { shape };
  let others = product(if shape == -1 { 1 } else { written });
  let Sizes = if shape == -1 { elements(In) / max(others, 1) } else { written };
where:
  - check: all(shape >= -1) && count(shape, -1) <= min(others, 1)
    says: shape may have one -1, if no other size is 0, and no other negative size
  - check: allowzero || all(shape != 0 || axes(len(shape)) < len(In))
    says: a 0 in shape must be at an axis that data has
  - check: elements(In) == product(Sizes)
    says: shape must hold as many elements as data
dims:
  ..Out: Sizes

examples:
  - inputs:  { data: [[1, 2, 3], [4, 5, 6]], shape: [3, -1] }
    outputs: { output: [[1, 2], [3, 4], [5, 6]] }
  - inputs:  { data: [[1, 2], [3, 4]], shape: [0, 1, -1] }
    outputs: { output: [[[1, 2]], [[3, 4]]] }
