op: Unique
family: selection
since: 11
summary: Finds the different slices along an axis, with where and how often each occurs.
description: NaNs count as equal, and as greater than every number. With `axis`, every pair of slices is compared.

attributes:
  sorted: { type: bool, default: true, doc: "Whether they are in ascending order, and not that in which they first occur." }
outputs:
  indices:         { type: i64, shape: [Found], doc: Where each first occurs. }
  inverse_indices: { type: i64, shape: [K], doc: Which of them each slice of `input` is. }
  counts:          { type: i64, shape: [Found] }
locals:
  smaller:  { type: i64, shape: [K] }
  order:    { type: i64, shape: [K] }
  is_new:   { type: bool, shape: [K] }
  is_first: { type: bool, shape: [K] }
  group:    { type: i64, shape: [K] }
  renamed:  { type: i64, shape: [K] }

compute: |
  let is_less = |x, y| x < y || (is_nan(y) && !is_nan(x));
  // The first place at which slice `j` is less than slice `k`.
  let lead = |j, k| min_of(|a: A, b: B| {
      if is_less(element(a, j, b), element(a, k, b)) { offset([a, b], [A, B]) } else { elements(In) }
  });
  let value = |j| flat(input, j);
  smaller[k] = if given(axis) { sum(|j: 0..K| (lead(j, k) < lead(k, j)) as i64) } else { 0 };
  order[k] = if given(axis) { nth_smallest(k, |j| smaller[j]) } else { nth_smallest(k, |j: 0..K| value(j)) };
  let (prior, this) = (order[max(k - 1, 0)], order[k]);
  is_new[k] = k == 0 || if given(axis) { smaller[prior] < smaller[this] } else { is_less(value(prior), value(this)) };
  is_first[order[k]] = is_new[k];
  group[order[k]] = sum_to(k, |j| is_new[j] as i64) - 1;
  Found = sum(|j| is_new[j] as i64);
  indices[f] = if sorted { order[nth_where(f, |j| is_new[j])] } else { nth_where(f, |j| is_first[j]) };
  output[a, f, b] = element(a, indices[f], b);
  renamed[group[indices[f]]] = f;
  inverse_indices[k] = renamed[group[k]];
  counts[inverse_indices[k]] += 1;

examples:
  - attributes: { sorted: false }
    inputs:  { input: [2, 1, 1, 3, 2] }
    outputs: { output: [2, 1, 3], indices: [0, 1, 3], inverse_indices: [0, 1, 1, 2, 0], counts: [2, 2, 1] }
  - attributes: { axis: 0 }
    inputs:  { input: [[1, 5], [1, 2], [1, 5], [0, 9]] }
    outputs: { output: [[0, 9], [1, 2], [1, 5]], indices: [3, 1, 0], inverse_indices: [2, 1, 2, 0], counts: [1, 1, 2] }
