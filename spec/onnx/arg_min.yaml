op: ArgMin
family: arg_extreme
summary: Finds the position of the least element along an axis.

compute: output[a, kept, b] = position_of(a, b, min_of(|k| data[a, k, b])) as i64;

examples:
  - attributes: { axis: 1 }
    inputs:  { data: [[1, 5, 5], [4, 2, 2]] }
    outputs: { output: [[0], [1]] }
  - attributes: { axis: -1, keepdims: false, select_last_index: true }
    inputs:  { data: [[1, 5, 5], [4, 2, 2]] }
    outputs: { output: [0, 2] }
