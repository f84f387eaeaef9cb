op: Round
family: unary
since: 11
summary: Rounds to the nearest integer, and a tie to the even one.

compute: output = round_even(input);

examples:
  - inputs:  { input: [-2.5, 0.5, 0.75, 1.5] }
    outputs: { output: [-2, 0, 1, 2] }
