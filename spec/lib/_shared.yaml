# What dialects share. Any spec calls these as `lib::name`, and passes closures that say how its own tensors are laid out.
helpers: |
  // The element at a position among `sizes`, or `outside` where that is padding.
  let padded = |read, at, sizes, outside| if is_inside(at, sizes) { read(at) } else { outside };

  // Where a window's tap `k` is in the image, for the result at `out`.
  let tap_at = |out, k, (strides, dilations, padding_before)| out * strides - padding_before + k * dilations;

  // The result at `out` of a convolution: `image(position, channel)` times `filter(tap, channel)`, over all of both.
  let convolve = |image, filter, out, (In, Kernel, channels), window| sum(|k: Kernel, c: 0..channels| {
      padded(|at| image(at, c), tap_at(out, k, window), In, 0) * filter(k, c)
  });

  // The same of a transposed one, which spreads each position of the image over a window of results.
  let spread = |image, filter, out, (In, Kernel, channels), (strides, dilations, padding_before)| sum(|k: Kernel, c: 0..channels| {
      let at = out + padding_before - k * dilations;
      (if all(at % strides == 0) && is_inside(at / strides, In) { image(at / strides, c) } else { 0 }) * filter(k, c)
  });

  // The next hidden state of a gated recurrent unit. `activate(0, x)` is for the update gate, and 1 for the new one.
  let gru_step = |activate, update, new, old| {
      let z = activate(0, update);
      z * old + activate(1, new) * (1 - z)
  };

  // The next cell state of a long short-term memory. `activate(0, x)` is for its gates, and 1 for the cell's input.
  let lstm_cell = |activate, (input, forget, candidate), old| {
      activate(0, forget) * old + activate(0, input) * activate(1, candidate)
  };

  // Its next hidden state. `activate(2, x)` is for the cell's output.
  let lstm_hidden = |activate, output, cell| activate(0, output) * activate(2, cell);

  // Where head `h` and its channel `d` are in [batch, ..Heads, token, channel]. With no such axis, heads are side by side.
  let head_at = |Heads, h| 0 * Heads + h;
  let channel_at = |Heads, h, d, width| if len(Heads) == 0 { h * width + d } else { d + 0 };

  // The channel of one side, 0 or 1, of a pair. Its sides are neighbours, or else in the two halves.
  let paired = |side, pair, (pairs, is_interleaved)| if is_interleaved { 2 * pair + side } else { side * pairs + pair };

  // That channel of `read(channel)`, once the pair is turned through an angle.
  let rotated = |read, side, pair, pairing, (cosine, sine)| {
      let (own, other) = (read(paired(side, pair, pairing)), read(paired(1 - side, pair, pairing)));
      own as f32 * cosine as f32 + other as f32 * (sine as f32 * (2 * side - 1) as f32)
  };

  // A score that is kept smoothly within a cap, if that is above 0.
  let soft_capped = |score, cap| if cap > 0 { cap * tanh(score / cap) } else { score };

  // The softmax of `score(key)` at the score `own`, or 0 if every key is masked. `spare(top)` is weight that no key gets.
  let attention_share = |own, score, spare| {
      let top = max(max_of(|key| score(key)), f32::MIN);
      exp(own - top) / max(sum(|key| exp(score(key) - top)) + spare(top), 1)
  };
