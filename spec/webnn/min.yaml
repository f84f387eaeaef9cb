op: min
family: binary
summary: Takes the lesser of each pair of elements.
description: The result is NaN if either element is.

compute: output = min(a, b);
accuracy: { ulp: 0 }

examples:
  - inputs:  { a: [1, 5], b: 3 }
    outputs: { output: [1, 3] }
  - inputs:  { a: [.nan, 1], b: [1, .nan] }
    outputs: { output: [.nan, .nan] }
