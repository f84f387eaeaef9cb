op: cumulativeSum
family: along_axis
summary: Gives each element the sum up to it along an axis.

attributes:
  exclusive: { type: bool, default: false, doc: Whether an element's own value is left out. }
  reversed:  { type: bool, default: false, doc: Whether the sums start at the end. }
types: { T: summable }

compute: |
  let place = |k| if reversed { K - 1 - k } else { k };
  // What no statement writes is zero.
  let skipped = if exclusive { 1 } else { 0 };
  let k = position(K - skipped);
  output[a, place(k + skipped), b] = sum_to(k, |j: 0..K| input[a, place(j), b]);

examples:
  - attributes: { axis: 0 }
    inputs:  { input: [1, 2, 3, 4, 5] }
    outputs: { output: [1, 3, 6, 10, 15] }
  - attributes: { axis: 1, exclusive: true, reversed: true }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [[8, 3, 0], [8, 6, 0]] }
