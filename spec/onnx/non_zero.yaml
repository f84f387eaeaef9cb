op: NonZero
since: 9
summary: Finds the positions of the elements that are not zero, in row-major order.

inputs:  { input: { type: T, shape: [..In] } }
outputs: { output: { type: i64, shape: [len(In), Found], doc: Each column is a position. } }
types:   { T: any }

dims:
  Found: { at_most: elements(In) }

compute: |
  Found = sum(|n: 0..elements(In)| flat(input, n) as bool as i64);
  let at = unravel(nth_where(f, |n: 0..elements(In)| flat(input, n) as bool), In);
  output[r, f] = sum(if axes(len(In)) == r { at } else { 0 });

examples:
  - inputs:  { input: [[0, 1, 1], [1, 0, 0]] }
    outputs: { output: [[0, 0, 1], [1, 2, 0]] }
