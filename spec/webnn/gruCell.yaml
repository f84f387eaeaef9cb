op: gruCell
family: [cell, gru]
summary: Takes one step of a gated recurrent unit.

inputs:
  bias:          { type: T, shape: [G], default: 0 }
  recurrentBias: { type: T, shape: [G], default: 0 }
outputs: { output: { type: T, shape: [B, H] } }
locals:  { damped: { type: f32, shape: [B, H] } }

compute: |
  let (old, reset) = (hiddenState[b, h] as f32, activate(0, fed(b, RESET + h) + kept(b, RESET + h)));
  if !resetAfter { damped[b, h] = reset * old; }
  let past = if resetAfter { reset * kept(b, NEW + h) } else {
      sum(|j| damped[b, j] * recurrentWeight[NEW + h, j] as f32) + recurrentBias[NEW + h] as f32
  };
  output[b, h] = lib::gru_step(activate, fed(b, UPDATE + h) + kept(b, UPDATE + h), fed(b, NEW + h) + past, old) as T;

examples:
  - attributes: { hiddenSize: 1, activations: [relu, relu] }
    inputs:  { input: [[1]], weight: [[0.25], [2], [1]], recurrentWeight: [[0], [0], [3]], hiddenState: [[4]], recurrentBias: [0, 0, 1] }
    outputs: { output: [[21.25]] }
  - attributes: { hiddenSize: 1, resetAfter: false, layout: rzn, activations: [relu, relu] }
    inputs:  { input: [[1]], weight: [[2], [0.25], [1]], recurrentWeight: [[0], [0], [3]], hiddenState: [[4]], recurrentBias: [0, 0, 1] }
    outputs: { output: [[20.5]] }
