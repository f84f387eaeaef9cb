op: Expand
family: layout
since: 8
summary: Broadcasts a tensor and a shape together.

inputs: { shape: { type: sizes } }

helpers: |
  let padded = |sizes| [0 * axes(max(len(In), len(shape)) - len(sizes)) + 1, sizes];
  let (held, wanted) = (padded(In), padded(shape));
where:
  - check: all(wanted >= 0 && (held == 1 || wanted == 1 || held == wanted))
    says: shape must broadcast with the shape of data
dims:
  ..Out: if held == 1 { wanted } else { held }

compute: output[o] = data[if In == 1 { 0 } else { o[len(Out) - len(In) + axes(len(In))] }];

examples:
  - inputs:  { data: [[1], [2]], shape: [2, 1, 3] }
    outputs: { output: [[[1, 1, 1], [2, 2, 2]], [[1, 1, 1], [2, 2, 2]]] }
