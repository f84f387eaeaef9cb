op: Einsum
summary: Sums products of up to four tensors, over the axes that an equation's letters pair up.
description: |
  Without `->`, the output has the axes of `...` and then the letters that appear once, in the order of ASCII. An axis
  of size 1 is broadcast.
since: 12

attributes:
  equation: { type: text, tested_with: ["ij,jk->ik", "...ij, ...kj", "ii->i", "ij->", "i,i,i", "...a,...->a...", "i->j", "i..j"] }
inputs:
  a: { type: T, shape: [..A] }
  b: { type: T, shape: [..B], default: 1 }
  c: { type: T, shape: [..C], default: 1 }
  d: { type: T, shape: [..D], default: 1 }
outputs: { output: { type: T, shape: [..Out] } }
types:   { T: [floats, i64, u64, i32, u32, i16, u16, i8, u8] }

helpers: |
  let text = filter(equation, equation != ' ') as i64;
  let (place, arrow) = (axes(len(text)), find(text, '-'));
  let commas = filter(place, text == ',' && place < arrow);
  let ends = [-1, commas, copies(arrow, 4)];
  let term = |which| filter(text, ends[which] < place && place < ends[which + 1]);
  let result = filter(text, place > arrow + 1);
  let letters = |part| filter(part, part != '.');
  let is_term = |part| {
      let (lower, dots) = (letters(part) | 32, filter(axes(len(part)), part == '.'));
      all('a' <= lower && lower <= 'z') && (len(dots) == 0 || len(dots) == 3 && all(dots < find(part, '.') + 3))
  };
  let has_rank = |part, Sizes| if any(part == '.') { len(letters(part)) <= len(Sizes) } else { len(part) == len(Sizes) };

  // An axis's label is its letter. Those that `...` stands for count back from -1, so that they broadcast.
  let labelled = |part, unnamed| {
      let (at, dot) = (axes(len(part)), find(part, '.'));
      [filter(part, at < dot), axes(unnamed) - unnamed, filter(part, at > dot + 2)]
  };
  let labels = |which, Sizes| labelled(term(which), max(len(Sizes) - len(letters(term(which))), 0));
  let (of_a, of_b, of_c, of_d) = (labels(0, A), labels(1, B), labels(2, C), labels(3, D));
  let (every, Every) = ([of_a, of_b, of_c, of_d], [A, B, C, D]);
  let unnamed = -min_of([every, 0]);
  let kept = if arrow < len(text) { labelled(result, if any(result == '.') { unnamed } else { 0 }) } else {
      [axes(unnamed) - unnamed, filter(axes(128), count(every, axes(128)) == 1)]
  };
  let summed = filter(every, find(every, every) == axes(len(every)) && count(kept, every) == 0);
  let size = |wanted| {
      let or_in = |known, names, Sizes| if known == 1 { [Sizes, 1][find(names, wanted)] } else { known };
      or_in(or_in(or_in([A, 1][find(of_a, wanted)], of_b, B), of_c, C), of_d, D)
  };
where:
  - check: is_term(term(0)) && is_term(term(1)) && is_term(term(2)) && is_term(term(3)) && is_term(result) && [text, '>', '>'][arrow + 1] == '>'
    says: the equation must be terms of letters, each with at most one ellipsis, and may end with -> and one more
  - check: len(commas) <= 3 && given(b) == (len(commas) >= 1) && given(c) == (len(commas) >= 2) && given(d) == (len(commas) >= 3)
    says: the equation must have one term for each input
  - check: has_rank(term(0), A) && has_rank(term(1), B) && has_rank(term(2), C) && has_rank(term(3), D)
    says: each term must have a letter for each axis of its input
  - { check: "are_distinct(kept) && all(count(every, kept) > 0)", says: the output's letters must be distinct letters of the inputs }
  - { check: all(Every == 1 || Every == size(every)), says: axes with one letter must have one size }
dims:
  ..Out: size(kept)

compute: |
  let total = |widen| sum(|k: size(summed)| {
      let at = |names, Sizes| [o, k][find([kept, summed], names)] % Sizes;
      widen(a[at(of_a, A)]) * widen(b[at(of_b, B)]) * widen(c[at(of_c, C)]) * widen(d[at(of_d, D)])
  });
  if is_float(T) { output[o] = total(|x| x as f32) as T; } else { output[o] = total(|x| x); }

examples:
  - attributes: { equation: "...j, jB" }
    inputs:  { a: [[1, 2], [3, 4]], b: [[1, 0, 2], [0, 1, 1]] }
    outputs: { output: [[1, 2, 4], [3, 4, 10]] }
  - attributes: { equation: "ii->i" }
    inputs:  { a: [[1, 2], [3, 4]] }
    outputs: { output: [1, 4] }
