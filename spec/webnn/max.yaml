op: max
family: binary
summary: Takes the greater of each pair of elements.
description: The result is NaN if either element is.

compute: output = max(a, b);
accuracy: { ulp: 0 }

examples:
  - inputs:  { a: [1, 5], b: 3 }
    outputs: { output: [3, 5] }
  - inputs:  { a: [.nan, 1], b: [1, .nan] }
    outputs: { output: [.nan, .nan] }
