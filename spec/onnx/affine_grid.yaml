op: AffineGrid
summary: Makes the grid by which `GridSample` applies an affine map.
since: 20

attributes:
  align_corners: { type: bool, default: false, doc: "Whether -1 and 1 are the centres of the outer elements, and not their edges." }
inputs:
  theta: { type: T, shape: [N, R, R + 1] }
  size:  { type: sizes, doc: The shape of the result of sampling. }
outputs: { grid: { type: T, shape: [N, ..Out, R] } }
types:   { T: floats }
where:
  - { check: len(size) == R + 2 && all(size >= 0), says: "size must be a batch, channels, and a size for each row of theta" }
  - { check: "size[0] == N", says: size must have the batch of theta }
dims:
  ..Out: size[2 + axes(len(size) - 2)]

compute: |
  let at = if align_corners { (2 * o) as f32 / max(Out - 1, 1) as f32 - 1 } else { (2 * o + 1) as f32 / Out as f32 - 1 };
  grid[n, o, r] = (sum(theta[n, r, len(Out) - 1 - axes(len(Out))] as f32 * at) + theta[n, r, R] as f32) as T;

examples:
  - inputs:  { theta: [[[2, 0, 1], [0, 1, 3]]], size: [1, 1, 1, 2] }
    outputs: { grid: [[[[0, 3], [2, 3]]]] }
