op: Hardmax
family: across_axis
summary: Gives 1 for the first greatest element along an axis, and 0 for the others.
since: 13

compute: |
  let top = max_of(|j| input[a, j, b]);
  let first = min_of(|j| if input[a, j, b] == top || is_nan(input[a, j, b]) { offset(j, K) } else { elements(K) });
  output[a, k, b] = if offset(k, K) == first { 1 } else { 0 };

examples:
  - inputs:  { input: [[1, 3, 3], [2, 0, 1]] }
    outputs: { output: [[0, 1, 0], [1, 0, 0]] }

earlier:
  1:
    attributes: { axis: { default: 1, doc: It and all later axes count as one. } }
    inputs: { input: { shape: ["..A(from_start(axis, rank(input)))", ..K, ..B(0)] } }
    examples:
      - inputs:  { input: [[[1, 2], [4, 3]]] }
        outputs: { output: [[[0, 0], [1, 0]]] }
