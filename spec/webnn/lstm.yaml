op: lstm
family: [sequence, lstm]
summary: Runs a long short-term memory along a sequence.
description: Each step is that of `lstmCell`. The states are held in `f32`.

inputs:
  peepholeWeight:   { type: T, shape: [D, P], default: 0 }
  initialCellState: { type: T, shape: [D, B, H], default: 0 }
outputs:
  hidden:   { type: T, shape: [D, B, H] }
  cell:     { type: T, shape: [D, B, H] }
  sequence: { type: T, shape: [S, D, B, H], if: returnSequence, doc: The state after each element of the input. }
locals:
  gates:  { type: f32, shape: [D, B, G] }
  memory: { type: f32, shape: [D, B, H] }
  next:   { type: f32, shape: [D, B, H] }

compute: |
  fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;
  state[d, b, h] = initialHiddenState[d, b, h] as f32;
  memory[d, b, h] = initialCellState[d, b, h] as f32;
  for step in 0..S {
      gates[d, b, g] = fed[time(step, d), d, b, g] + kept(d, b, g);
      let (c, gate) = (memory[d, b, h], gates[d, b, CELL + h]);
      let peeped = |first, hole| gates[d, b, first + h] + c * peepholeWeight[d, hole * H + h] as f32;
      let (next_hidden, next_cell) = advance((peeped(INPUT, 0), peeped(OUTPUT, 1), peeped(FORGET, 2), gate), c);
      state[d, b, h] = next_hidden;
      next[d, b, h] = next_cell;
      memory[d, b, h] = next[d, b, h];
      sequence[time(step, d), d, b, h] = state[d, b, h] as T;
  }
  hidden[d, b, h] = state[d, b, h] as T;
  cell[d, b, h] = memory[d, b, h] as T;

examples:
  - attributes: { steps: 2, hiddenSize: 1, layout: ifgo, activations: [relu, relu, relu] }
    inputs:  { input: [[[1]], [[1]]], weight: [[[1], [2], [3], [4]]], recurrentWeight: [[[0], [0], [1], [0]]] }
    outputs: { hidden: [[[84]]], cell: [[[21]]] }
