op: arithmetic_right_shift
opcode: 15
family: shift
summary: Shifts bits down, and fills with the sign.

attributes:
  round: { type: bool, doc: Whether the last bit that is shifted out rounds the result up. }

compute: |
  let count = places(input2);
  let half = if count > 0 { input1 >> (count - 1) & 1 } else { 0 };
  output = if round { (input1 >> count) + half } else { input1 >> count };

examples:
  - attributes: { round: false }
    inputs:  { input1: [7, -7, 5], input2: [1, 1, 0] }
    outputs: { output: [3, -4, 5] }
  - attributes: { round: true }
    inputs:  { input1: [7, -7, 5], input2: [1, 1, 0] }
    outputs: { output: [4, -3, 5] }
