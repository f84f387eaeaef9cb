op: clamp
family: unary
summary: Keeps each element between two bounds.
description: A bound that is NaN is no bound.

attributes:
  minValue: { type: T, default: -.inf }
  maxValue: { type: T, default: .inf }
types: { T: any }
where:
  - "!(minValue > maxValue)"

compute: output = if input < minValue { minValue } else if input > maxValue { maxValue } else { input };

examples:
  - attributes: { minValue: 2, maxValue: 6 }
    inputs:  { input: [1, 3, 9] }
    outputs: { output: [2, 3, 6] }
  - types: { T: i8 }
    attributes: { maxValue: 1000 }
    inputs:  { input: [-128, 127] }
    outputs: { output: [-128, 127] }
