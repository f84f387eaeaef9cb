op: softmax
family: along_axis
summary: Turns the elements along an axis into shares that add up to one.

attributes: { axis: { older: { rank: 2, default: 1 } } }
locals: { weight: { type: f32, shape: [..A, K, ..B] } }
types: { T: floats }

compute: |
  weight[a, k, b] = exp(input[a, k, b] as f32 - max_of(|j| input[a, j, b] as f32));
  output[a, k, b] = (weight[a, k, b] * (1 / sum(|j| weight[a, j, b]))) as T;

examples:
  - attributes: { axis: 0 }
    inputs:  { input: [-250, 378, -292.5] }
    outputs: { output: [0, 1, 0] }
  - attributes: { axis: 1 }
    inputs:  { input: [[1, 1], [0, 1]] }
    outputs: { output: [[0.5, 0.5], [0.2689414, 0.7310586]] }
