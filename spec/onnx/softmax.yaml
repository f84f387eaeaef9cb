op: Softmax
family: across_axis
summary: Turns the elements along an axis into shares that add up to one.
since: 13

locals: { weight: { type: f32, shape: [..A, ..K, ..B] } }

compute: |
  weight[a, k, b] = exp(input[a, k, b] as f32 - max_of(|j| input[a, j, b] as f32));
  output[a, k, b] = (weight[a, k, b] * (1 / sum(|j| weight[a, j, b]))) as T;

examples:
  - attributes: { axis: 0 }
    inputs:  { input: [[1, -250], [0, 378]] }
    outputs: { output: [[0.7310586, 0], [0.2689414, 1]] }

earlier:
  1:
    attributes: { axis: { default: 1, doc: It and all later axes count as one. } }
    inputs: { input: { shape: ["..A(from_start(axis, rank(input)))", ..K, ..B(0)] } }
    examples:
      - inputs:  { input: [[[1, 1], [1, 1]]] }
        outputs: { output: [[[0.25, 0.25], [0.25, 0.25]]] }
