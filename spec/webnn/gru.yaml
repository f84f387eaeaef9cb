op: gru
family: [sequence, gru]
summary: Runs a gated recurrent unit along a sequence.
description: Each step is that of `gruCell`. The state is held in `f32`.

outputs:
  hidden:   { type: T, shape: [D, B, H] }
  sequence: { type: T, shape: [S, D, B, H], if: returnSequence, doc: The state after each element of the input. }
locals:
  recalled: { type: f32, shape: [D, B, G] }
  damped:   { type: f32, shape: [D, B, H] }
  next:     { type: f32, shape: [D, B, H] }

compute: |
  fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;
  state[d, b, h] = initialHiddenState[d, b, h] as f32;
  for step in 0..S {
      let t = time(step, d);
      if resetAfter { recalled[d, b, g] = kept(d, b, g); }
      let gate = |first| fed[t, d, b, first + h] + if resetAfter { recalled[d, b, first + h] } else { kept(d, b, first + h) };
      let reset = activate(0, gate(RESET));
      if !resetAfter { damped[d, b, h] = reset * state[d, b, h]; }
      let past = if resetAfter { reset * recalled[d, b, NEW + h] } else {
          sum(|j| damped[d, b, j] * recurrentWeight[d, NEW + h, j] as f32) + recurrentBias[d, NEW + h] as f32
      };
      next[d, b, h] = lib::gru_step(activate, gate(UPDATE), fed[t, d, b, NEW + h] + past, state[d, b, h]);
      state[d, b, h] = next[d, b, h];
      sequence[t, d, b, h] = next[d, b, h] as T;
  }
  hidden[d, b, h] = state[d, b, h] as T;

examples:
  - attributes: { steps: 2, hiddenSize: 1, direction: backward, returnSequence: true, activations: [relu, relu] }
    inputs:  { input: [[[1]], [[2]]], weight: [[[0], [1], [1]]], recurrentWeight: [[[0], [0], [3]]] }
    outputs: { hidden: [[[7]]], sequence: [[[[7]]], [[[2]]]] }
