op: Where
since: 9
summary: Takes each element from `x` where `condition` is true, and else from `y`.

inputs:  { condition: { type: bool }, x: { type: T }, y: { type: T } }
outputs: { output: { type: T, shape: { broadcast: [condition, x, y] } } }
types:   { T: any }

compute: output = if condition { x } else { y };

examples:
  - inputs:  { condition: [true, false], x: [1, 2], y: 9 }
    outputs: { output: [1, 9] }
