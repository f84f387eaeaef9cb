op: Compress
family: selection
since: 9
summary: Keeps the slices along an axis for which a condition is true.

inputs: { condition: { type: bool, shape: [C], doc: Slices past its end are dropped. } }

compute: |
  Found = sum(|c: 0..min(C, K)| condition[c + 0] as i64);
  output[a, f, b] = element(a, nth_where(f, |c: 0..min(C, K)| condition[c + 0]), b);

examples:
  - attributes: { axis: -1 }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]], condition: [false, true] }
    outputs: { output: [[2], [5]] }
  - inputs:  { input: [[1, 2], [3, 4]], condition: [true, false, true] }
    outputs: { output: [1, 3] }
