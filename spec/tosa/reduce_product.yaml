op: reduce_product
opcode: 52
family: reduction
summary: Multiplies the elements along an axis.

types: { T: [i32, i64, floats] }
needs: [{ if: { T: i32 }, extension: more_types }]
compute: output[a, 0, b] = product(|k| input[a, k, b]);

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[1, 5, 3], [4, 2, 6]] }
    outputs: { output: [[15], [48]] }
