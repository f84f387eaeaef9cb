op: Scatter
family: scattered_elements
since: 9
summary: Copies a tensor, with single elements replaced along one axis.
description: ScatterElements took its place in opset 11.

compute: output = onnx::ScatterElements(data, indices, updates, axis = axis);

examples:
  - attributes: { axis: 1 }
    inputs:  { data: [[1, 2, 3], [4, 5, 6]], indices: [[-1], [0]], updates: [[8], [9]] }
    outputs: { output: [[1, 2, 8], [9, 5, 6]] }
