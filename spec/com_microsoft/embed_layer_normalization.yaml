op: EmbedLayerNormalization
since: 1
family: normalisation
summary: Adds up the embeddings of each token's word, position and segment, and normalises the sum.

attributes: { mask_index_type: { type: u32, default: 1, doc: It changes nothing. } }
inputs:
  input_ids:    { type: i32, shape: [B, S] }
  segment_ids:  { type: i32, shape: [B, S], optional: true }
  words:        { type: T, shape: [Words, C] }
  places:       { type: T, shape: [Places, C] }
  segments:     { type: T, shape: [Segments, C], optional: true }
  gamma:        { type: T, shape: [C] }
  beta:         { type: T, shape: [C] }
  mask:         { type: i32, shape: [B, S], default: 0 }
  position_ids: { type: i32, shape: [IdsB, S], optional: true, doc: "By default, they count from 0." }
outputs:
  output:     { type: T, shape: [B, S, C] }
  mask_index: { type: i32, shape: [B], doc: How many ones each row of `mask` has. }
  total:      { type: T, shape: [B, S, C], doc: The sum of the embeddings. }
types: { T: [f32, f16] }
where:
  - { check: given(segment_ids) == given(segments), says: segment_ids and segments must be given together }
  - check: if given(position_ids) { IdsB == B || IdsB == 1 } else { S <= Places }
    says: position_ids must have every batch or one, and without it places must have a row for each token

compute: |
  let (word, place) = (input_ids[b, s], if given(position_ids) { position_ids[b % IdsB, s] } else { s as i32 });
  require!(0 <= word && word < Words, "word {word} has no embedding");
  require!(0 <= place && place < Places, "position {place} has no embedding");
  require!(!given(segments) || 0 <= segment_ids[b, s] && segment_ids[b, s] < Segments, "a segment has no embedding");
  let segment = if given(segments) { segments[segment_ids[b, s], c] as f32 } else { -0.0 };
  total[b, s, c] = (words[word, c] as f32 + places[place, c] as f32 + segment) as T;
  let centre = mean_of(|j| total[b, s, j] as f32);
  let factor = inverse_deviation(|j| total[b, s, j] as f32, centre);
  output[b, s, c] = ((total[b, s, c] as f32 - centre) * factor * gamma[c] as f32 + beta[c] as f32) as T;
  mask_index[b] = sum(|u| (mask[b, u] == 1) as i32);

examples:
  - inputs:  { input_ids: [[1, 0]], words: [[4, 0], [0, 2]], places: [[1, 1], [0, 2]], gamma: [1, 2], beta: [0, 5], mask: [[1, 0]] }
    outputs: { output: [[[-1, 7], [1, 3]]], mask_index: [1], total: [[[1, 3], [4, 2]]] }
