op: Shrink
family: unary
since: 9
summary: Zeroes each element that is within `lambd` of zero, and moves the others towards it by `bias`.

attributes:
  bias:  { type: f32, default: 0 }
  lambd: { type: f32, default: 0.5 }
types: { T: numbers }
compute: |
  let x = input as f32;
  // An integer may have more digits than an f32.
  let moved = |by| if !is_float(T) && by == trunc(by) { input + by as i64 as T } else { (x + by) as T };
  output = if x < -lambd { moved(bias) } else if x > lambd { moved(-bias) } else { 0 };

examples:
  - attributes: { bias: 1, lambd: 2 }
    inputs:  { input: [-5, 2, 3] }
    outputs: { output: [-4, 0, 2] }
