op: CumSum
family: cumulative
since: 11
summary: Gives each element the sum up to it along an axis.

compute: |
  // What no statement writes is zero.
  let k = position(K - skipped);
  output[[a, place(k + skipped), b]] = sum_to(k, |j: 0..K| input[[a, place(j), b]]);

examples:
  - inputs:  { input: [1, 2, 3, 4], axis: 0 }
    outputs: { output: [1, 3, 6, 10] }
  - attributes: { exclusive: true, reverse: true }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]], axis: -1 }
    outputs: { output: [[8, 3, 0], [8, 6, 0]] }
