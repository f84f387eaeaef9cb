op: GRU
family: recurrent
summary: Runs a gated recurrent unit along a sequence.
since: 7

attributes:
  activations:         { default: [Sigmoid, Tanh] }
  linear_before_reset: { type: bool, default: false, doc: Whether the reset gate scales the product and not the state. }
inputs: { w: { doc: "The rows of the update, reset and new gates." } }
locals:
  recalled: { type: f32, shape: [D, B, G] }
  damped:   { type: f32, shape: [D, B, H] }
where:
  - { check: G == 3 * H, says: w and r must have three rows for each hidden unit }
  - { check: has_activations(2), says: there must be two activations for each direction }
unsupported:
  - { check: directions_agree(2), says: both directions must have the same activations }

compute: |
  let (UPDATE, RESET, NEW) = (0, H, 2 * H);
  require!(is_length(b), "a sequence's length is outside 0 to {S}");
  fed[s, d, b, g] = feed(s, d, b, g);
  state[d, b, h] = initial_h[in_state(d, b, h)] as f32;
  for step in 0..S {
      let t = time(step, d);
      if linear_before_reset { recalled[d, b, g] = kept(d, b, g); }
      let gate = |first| {
          fed[t, d, b, first + h] + if linear_before_reset { recalled[d, b, first + h] } else { kept(d, b, first + h) }
      };
      let reset = activate(0, gate(RESET));
      if !linear_before_reset { damped[d, b, h] = reset * state[d, b, h]; }
      let past = if linear_before_reset { reset * recalled[d, b, NEW + h] } else {
          sum(|j| damped[d, b, j] * r[d, NEW + h, j] as f32) + bias[d, G + NEW + h] as f32
      };
      let new = lib::gru_step(activate, gate(UPDATE), fed[t, d, b, NEW + h] + past, state[d, b, h]);
      next[d, b, h] = if is_live(t, b) { new } else { state[d, b, h] };
      state[d, b, h] = next[d, b, h];
      y[in_sequence(t, d, b, h)] = if is_live(t, b) { next[d, b, h] as T } else { 0 };
  }
  y_h[in_state(d, b, h)] = state[d, b, h] as T;

examples:
  - attributes: { direction: reverse, activations: [Relu, Relu], layout: true }
    inputs:  { x: [[[1], [2]]], w: [[[0], [1], [1]]], r: [[[0], [0], [3]]] }
    outputs: { y: [[[[7]], [[2]]]], y_h: [[[7]]] }
