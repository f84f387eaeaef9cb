op: reduce_sum
opcode: 53
family: reduction
summary: Adds the elements along an axis.

types: { T: [i32, i64, floats] }
compute: output[a, 0, b] = checked(sum(|k| input[a, k, b]));

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [[9], [12]] }
