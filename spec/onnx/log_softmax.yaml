op: LogSoftmax
family: across_axis
summary: Takes the logarithm of `Softmax`, without underflow.
since: 13

compute: |
  let top = max_of(|j| input[a, j, b] as f32);
  output[a, k, b] = (input[a, k, b] as f32 - top - log(sum(|j| exp(input[a, j, b] as f32 - top)))) as T;

examples:
  - inputs:  { input: [[1, 1], [-128, 128]] }
    outputs: { output: [[-0.6931472, -0.6931472], [-256, 0]] }

earlier:
  1:
    attributes: { axis: { default: 1, doc: It and all later axes count as one. } }
    inputs: { input: { shape: ["..A(from_start(axis, rank(input)))", ..K, ..B(0)] } }
    examples:
      - inputs:  { input: [[[1], [1]]] }
        outputs: { output: [[[-0.6931472], [-0.6931472]]] }
