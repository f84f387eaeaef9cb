op: DFT
since: 20
family: fourier
summary: Takes the discrete Fourier transform along an axis, or its inverse.
description: It is a matrix product, so the work grows as the square of the length.

attributes:
  inverse:  { type: bool, default: false }
  onesided: { type: bool, default: false, doc: "Whether the signal is real, and its spectrum holds only the first N / 2 + 1 frequencies." }
inputs:
  input:      { type: T, shape: [..In, Parts], doc: "Its last axis holds a real part, and maybe an imaginary one." }
  dft_length: { type: sizes, length: 1, or_single: true, optional: true, doc: "N, to which the signal is cut or padded with zeros." }
  axis:       { type: sizes, length: 1, or_single: true, optional: true, doc: "By default, -2." }
outputs: { output: { type: T, shape: [..Out, OutParts] } }
helpers: |
  let along = from_start([axis, -2][0], len(In) + 1);
  let (is_along, to_real) = (axes(len(In)) == along, inverse && onesided);
where:
  - { check: Parts == 1 || Parts == 2, says: the last axis of input must have one part or two }
  - { check: 0 <= along && along < len(In), says: axis must be an axis of input other than the last }
  - { check: N >= 1, says: the length of the transform must be positive }
  - { check: "!onesided || inverse || Parts == 1", says: only a real signal has a one-sided spectrum }
dims:
  N: "[dft_length, if to_real { 2 * (In[along] - 1) } else { In[along] }][0]"
  OutParts: if to_real { 1 } else { 2 }
  ..Out: if !is_along { In } else if onesided && !inverse { N / 2 + 1 } else { N }

compute: |
  cosines[j] = cosine(j, 4 * N);
  // A one-sided spectrum stands for its mirror image too.
  let factor = |n| (if to_real && n > 0 && 2 * n != N { 2.0 } else { 1.0 });
  let term = |n, p| input[if is_along { n } else { o }, p] as f32 * (turning((if inverse { n } else { -n }) * o[along], p, q) * factor(n));
  let total = sum(|n: 0..min(In[along], if to_real { N / 2 + 1 } else { N }), p| term(n, p));
  output[o, q] = (if inverse { total / N as f32 } else { total }) as T;

examples:
  - inputs:  { input: [[0], [1]], dft_length: [4] }
    outputs: { output: [[1, 0], [0, -1], [-1, 0], [0, 1]] }
  - attributes: { inverse: true, onesided: true }
    inputs:  { input: [[10, 0], [-2, 2], [-2, 0]], axis: [0] }
    outputs: { output: [[1], [2], [3], [4]] }

earlier:
  17:
    attributes: { axis: { type: i64, default: 1 } }
    inputs: { axis: null }
