op: NonMaxSuppression
summary: Picks the boxes of each class from the best score down, skipping any that overlap one already picked.
since: 10

attributes:
  center_point_box: { type: bool, default: false, doc: "Whether a box is its centre and its sizes, and not two opposite corners." }
inputs:
  boxes:           { type: f32, shape: [B, N, 4] }
  scores:          { type: f32, shape: [B, C, N] }
  most:            { type: i64, shape: [..Most], default: 0, doc: How many to pick for each class. }
  iou_threshold:   { type: f32, shape: [..Overlap], default: 0, doc: The greatest intersection over union that is allowed. }
  score_threshold: { type: f32, shape: [..Score], optional: true, doc: What a score must exceed. }
outputs: { selected: { type: i64, shape: [Found, 3], doc: "The batch, class and box of each." } }
locals:
  ranked: { type: i32, shape: [B, C, N] }
  picked: { type: i32, shape: [B, C, N] }
  held:   { type: i32, shape: [B, C] }
  next:   { type: i32, shape: [B, C] }
where:
  - { check: elements(Most) == 1 && elements(Overlap) == 1 && elements(Score) == 1, says: the limit and each threshold must be one number }
dims:
  Found: { at_most: B * C * N }

compute: |
  let edges = |candidate, axis| {
      let (p, q) = (boxes[b, candidate, axis], boxes[b, candidate, axis + 2]);
      if center_point_box { (p - q / 2, p + q / 2) } else { (min(p, q), max(p, q)) }
  };
  let overlaps = |one, other| {
      let lengths = |axis| {
          let ((low, high), (other_low, other_high)) = (edges(one, axis), edges(other, axis));
          (high - low, other_high - other_low, max(min(high, other_high) - max(low, other_low), 0))
      };
      let ((h, other_h, common_h), (w, other_w, common_w)) = (lengths(0), lengths(1));
      let common = common_h * common_w;
      common > 0 && common / (h * w + other_h * other_w - common) > flat(iou_threshold, 0)
  };
  let within = |candidate| clamp(candidate as i64, 0, N - 1);

  ranked[b, c, n] = nth_largest(n, |j| scores[b, c, j]) as i32;
  held[b, c] = 0;
  for step in 0..N {
      let candidate = within(ranked[b, c, step]);
      let is_wanted = (held[b, c] as i64) < flat(most, 0) && (!given(score_threshold) || scores[b, c, candidate] > flat(score_threshold, 0));
      // The box takes the next place, but keeps it only if `held` then moves on.
      picked[b, c, within(held[b, c])] = candidate as i32;
      let is_covered = any(|j: 0..if is_wanted { held[b, c] } else { 0 }| overlaps(candidate, within(picked[b, c, j])));
      next[b, c] = held[b, c] + (is_wanted && !is_covered) as i32;
      held[b, c] = next[b, c];
  }
  Found = sum(|i, j| held[i, j] as i64);
  let Sizes = max([B, C, N], 1);
  let is_held = |at| at[2] < held[at[0], at[1]];
  let at = unravel(nth_where(f, |i: 0..B * C * N| is_held(unravel(i, Sizes))), Sizes);
  selected[f, column] = if column == 0 { at[0] as i64 } else if column == 1 { at[1] as i64 } else { picked[at[0], at[1], at[2]] as i64 };

examples:
  - inputs:  { boxes: [[[0, 0, 2, 2], [2, 3, 0, 0], [5, 5, 6, 6]]], scores: [[[2, 3, 1], [3, 2, 0]]], most: [9], iou_threshold: 0.5, score_threshold: 0 }
    outputs: { selected: [[0, 0, 1], [0, 0, 2], [0, 1, 0]] }
