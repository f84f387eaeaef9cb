op: FusedMatMul
since: 1
family: batched
summary: Multiplies matrices that may be transposed, and scales the product.
description: Batch axes are broadcast together. A vector is one row of `a`, or one column of `b`, whose axis the output lacks.

attributes:
  alpha:       { type: f32, default: 1 }
  transA:      { type: bool, default: false }
  transB:      { type: bool, default: false }
  transBatchA: { type: bool, default: false, doc: Whether the first axis of `a` is moved to just before the last. }
  transBatchB: { type: bool, default: false, doc: The same for `b`. }
inputs:
  a: { type: T, shape: [..A] }
  b: { type: T, shape: [..B] }
outputs: { output: { type: T, shape: [..Out] } }
types:   { T: floats }
helpers: |
  // A factor's axes, in the order in which they are multiplied.
  let order = |count, is_moved, is_turned| {
      let each = axes(count);
      let moved = if is_moved && each < count - 1 { (each + 1) % max(count - 1, 1) } else { each };
      moved[if is_turned && count >= 2 && each >= count - 2 { 2 * count - 3 - each } else { each }]
  };
  let (of_a, of_b) = (order(len(A), transBatchA, transA), order(len(B), transBatchB, transB));
  let (Left, Right) = (A[of_a][axes(max(len(A) - 2, 0))], B[of_b][axes(max(len(B) - 2, 0))]);
  let K = A[of_a][len(A) - 1];
  let (Rows, Columns) = (filter(A[of_a], axes(len(A)) == len(A) - 2), filter(B[of_b], axes(len(B)) == len(Right) + 1));
where:
  - min(rank(a), rank(b)) >= 1
  - { check: "K == B[of_b][len(Right)]", says: a must have as many columns as b has rows }
  - { check: "do_broadcast(Left, Right)", says: the batch axes must broadcast together }
dims:
  ..Out: "[together(Left, Right), Rows, Columns]"

compute: |
  let (o, m, n) = (positions(together(Left, Right)), positions(Rows), positions(Columns));
  let placed = |at, order| at[find(order, axes(len(order)))];
  let product = sum(|k: 0..K| times(a[placed([within(o, Left, Right), m, k], of_a)], b[placed([within(o, Right, Left), k, n], of_b)]));
  output[[o, m, n]] = (alpha * product) as T;

examples:
  - attributes: { transB: true, alpha: 2 }
    inputs:  { a: [[[1, 2]], [[3, 4]]], b: [[1, 0], [2, -1]] }
    outputs: { output: [[[2, 0]], [[6, 4]]] }
