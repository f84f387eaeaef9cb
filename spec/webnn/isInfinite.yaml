op: isInfinite
family: test
summary: Gives 1 for each infinity, and 0 for each other element.

compute: output = (abs(a) == T::INFINITY) as u8;

examples:
  - inputs:  { a: [.nan, .inf, -.inf, 0, 65504] }
    outputs: { output: [0, 1, 1, 0, 0] }
