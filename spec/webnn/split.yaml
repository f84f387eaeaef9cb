op: split
summary: Cuts a tensor into parts along an axis.

attributes:
  splits: { type: [u32], or_single: true, doc: "The size of each part, or the number of equal parts." }
  axis:   { type: u32, default: 0 }
inputs:  { input: { type: T, shape: [..A(axis), K, ..B] } }
outputs: { outputs: { type: T, shape: [..A, P, ..B], many: { P: Parts } } }
types: { T: any }
helpers: let parts = if is_single(splits) { splits[0] } else { len(splits) };
where:
  - { check: 1 <= parts && parts <= 8192, says: there must be from 1 to 8192 parts }
  - { check: sum(Parts) == K, says: the parts must add up to the axis }
dims:
  ..Parts: if is_single(splits) { ones(parts) * (K / parts) } else { splits }

compute: outputs[a, p, b] = input[a, sum(Parts[axes(member)]) + p, b];

examples:
  - attributes: { splits: 2 }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { outputs: [[[1, 2, 3]], [[4, 5, 6]]] }
  - attributes: { splits: [2, 1], axis: 1 }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { outputs: [[[1, 2], [4, 5]], [[3], [6]]] }
