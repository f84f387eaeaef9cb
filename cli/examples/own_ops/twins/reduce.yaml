op: reduce
summary: Sums rows.
inputs:  { rows:   { type: f32, shape: [R, K] } }
outputs: { totals: { type: f32, shape: [R, 1] } }
compute: totals[r, 0] = sum(|k| rows[r, k]);
