op: lstmCell
family: [cell, lstm]
summary: Takes one step of a long short-term memory.

inputs:
  cellState:      { type: T, shape: [B, H] }
  bias:           { type: T, shape: [G], default: 0 }
  recurrentBias:  { type: T, shape: [G], default: 0 }
  peepholeWeight: { type: T, shape: [P], default: 0 }
outputs:
  hidden: { type: T, shape: [B, H] }
  cell:   { type: T, shape: [B, H] }

compute: |
  let c = cellState[b, h] as f32;
  let gate = |first| fed(b, first + h) + kept(b, first + h);
  let peeped = |first, hole| gate(first) + c * peepholeWeight[hole * H + h] as f32;
  let (next_hidden, next_cell) = advance((peeped(INPUT, 0), peeped(OUTPUT, 1), peeped(FORGET, 2), gate(CELL)), c);
  hidden[b, h] = next_hidden as T;
  cell[b, h] = next_cell as T;

examples:
  - attributes: { hiddenSize: 1, activations: [relu, relu, relu] }
    inputs:  { input: [[1]], weight: [[1], [2], [3], [4]], recurrentWeight: [[0], [0], [0], [1]], hiddenState: [[1]],
               cellState: [[2]], peepholeWeight: [0, 1, 0] }
    outputs: { hidden: [[44]], cell: [[11]] }
