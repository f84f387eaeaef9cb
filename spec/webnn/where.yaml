op: where
summary: Takes each element from `trueValue` where `condition` is not zero, and else from `falseValue`.

inputs:  { condition: { type: u8 }, trueValue: { type: T }, falseValue: { type: T } }
outputs: { output: { type: T, shape: { broadcast: [condition, trueValue, falseValue] } } }
types: { T: any }

compute: output = if condition != 0 { trueValue } else { falseValue };

examples:
  - inputs:  { condition: [2, 0], trueValue: [1, 2], falseValue: 9 }
    outputs: { output: [1, 9] }
