op: roundEven
family: unary
summary: Rounds to the nearest integer, and a tie to the even one.

compute: output = round_even(input);

examples:
  - inputs:  { input: [-2.5, -1.5, 0.5, 0.75, 1.5, 2.5, 1023.5, .inf, .nan] }
    outputs: { output: [-2, -2, 0, 1, 2, 2, 1024, .inf, .nan] }
