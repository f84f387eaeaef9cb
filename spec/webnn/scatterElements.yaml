op: scatterElements
family: indexed
summary: Copies a tensor, with single elements replaced along one axis.

inputs:
  updates: { type: T, shape: [..A, W, ..B], doc: "Of several for one place, the CPU keeps the last and Vulkan any." }

compute: |
  output[a, k, b] = input[a, k, b];
  output[a, within(indices[a, w, b], K), b] = updates[a, w, b];

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[1, 2, 3], [4, 5, 6]], indices: [[-1], [0]], updates: [[8], [9]] }
    outputs: { output: [[1, 2, 8], [9, 5, 6]] }
