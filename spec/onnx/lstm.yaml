op: LSTM
family: recurrent
summary: Runs a long short-term memory along a sequence.
since: 7

attributes:
  activations:
    default: [Sigmoid, Tanh, Tanh]
    tested_with: [[Sigmoid, Tanh, Tanh], [HardSigmoid, Softsign, Elu], [Sigmoid, Tanh, Tanh, Sigmoid, Tanh, Relu]]
  input_forget: { type: bool, default: false, doc: Whether the forget gate is one less the input gate. }
inputs:
  w:         { doc: "The rows of the input, output, forget and cell gates." }
  initial_c: { type: T, shape: [..State], default: 0 }
  peepholes: { type: T, shape: [D, 3 * H], optional: true, doc: "For the input, output and forget gates." }
outputs: { y_c: { type: T, shape: [..State] } }
locals:
  gates:  { type: f32, shape: [D, B, G] }
  memory: { type: f32, shape: [D, B, H] }
where:
  - { check: G == 4 * H, says: w and r must have four rows for each hidden unit }
  - { check: has_activations(3), says: there must be three activations for each direction }
unsupported:
  - { check: directions_agree(3), says: both directions must have the same activations }

compute: |
  let (INPUT, OUTPUT, FORGET, CELL) = (0, H, 2 * H, 3 * H);
  require!(is_length(b), "a sequence's length is outside 0 to {S}");
  fed[s, d, b, g] = feed(s, d, b, g);
  state[d, b, h] = initial_h[in_state(d, b, h)] as f32;
  memory[d, b, h] = initial_c[in_state(d, b, h)] as f32;
  for step in 0..S {
      let t = time(step, d);
      gates[d, b, g] = fed[t, d, b, g] + kept(d, b, g);
      let gate = |first, cell| {
          activate(0, gates[d, b, first + h] + if given(peepholes) { cell * peepholes[d, first + h] as f32 } else { -0.0 })
      };
      let old = memory[d, b, h];
      let admitted = gate(INPUT, old);
      let retained = if input_forget { 1 - admitted } else { gate(FORGET, old) };
      next[d, b, h] = if is_live(t, b) { retained * old + admitted * activate(1, gates[d, b, CELL + h]) } else { old };
      memory[d, b, h] = next[d, b, h];
      let new = gate(OUTPUT, memory[d, b, h]) * unclipped(2, memory[d, b, h]);
      if given(sequence_lens) {
          next[d, b, h] = if is_live(t, b) { new } else { state[d, b, h] };
          state[d, b, h] = next[d, b, h];
      } else {
          state[d, b, h] = new;
      }
      y[in_sequence(t, d, b, h)] = if is_live(t, b) { state[d, b, h] as T } else { 0 };
  }
  y_h[in_state(d, b, h)] = state[d, b, h] as T;
  y_c[in_state(d, b, h)] = memory[d, b, h] as T;

examples:
  - attributes: { activations: [Relu, Relu, Relu] }
    inputs:  { x: [[[1]], [[1]]], w: [[[1], [4], [2], [3]]], r: [[[0], [0], [0], [1]]] }
    outputs: { y: [[[[12]]], [[[84]]]], y_h: [[[84]]], y_c: [[[21]]] }
