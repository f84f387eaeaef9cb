op: RNN
family: recurrent
summary: Runs a simple recurrent layer along a sequence.
since: 7

attributes: { activations: { default: [Tanh] } }
where:
  - { check: G == H, says: w and r must have one row for each hidden unit }
  - { check: has_activations(1), says: there must be one activation for each direction }
unsupported:
  - { check: directions_agree(1), says: both directions must have the same activation }

compute: |
  require!(is_length(b), "a sequence's length is outside 0 to {S}");
  fed[s, d, b, g] = feed(s, d, b, g);
  state[d, b, h] = initial_h[in_state(d, b, h)] as f32;
  for step in 0..S {
      let t = time(step, d);
      let new = activate(0, fed[t, d, b, h + 0] + kept(d, b, h + 0));
      next[d, b, h] = if is_live(t, b) { new } else { state[d, b, h] };
      state[d, b, h] = next[d, b, h];
      y[in_sequence(t, d, b, h)] = if is_live(t, b) { next[d, b, h] as T } else { 0 };
  }
  y_h[in_state(d, b, h)] = state[d, b, h] as T;

examples:
  - attributes: { direction: reverse, activations: [Relu] }
    inputs:  { x: [[[1], [1]], [[2], [2]]], w: [[[1]]], r: [[[3]]], sequence_lens: [2, 1] }
    outputs: { y: [[[[7], [1]]], [[[2], [0]]]], y_h: [[[7], [1]]] }
