op: l2Pool2d
family: pool
summary: Takes the root of the sum of the squares in each window.

compute: |
  let square = |x| times(x, x);
  output[y] = sqrt(sum(|k: Window| square(tap(y, k, 0 as T)))) as T;

examples:
  - attributes: { windowDimensions: [1, 3], strides: [1, 3], padding: [0, 0, 1, 1] }
    inputs:  { input: [[[[-3, 4, 0, 1]]]] }
    outputs: { output: [[[[5, 1]]]] }
