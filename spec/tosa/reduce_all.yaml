op: reduce_all
opcode: 48
family: reduction
summary: Is true where every element along an axis is.

types: { T: bool }
needs: [{ profile: [pro-int, pro-fp] }]
compute: output[a, 0, b] = all(|k| input[a, k, b]);

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[true, false], [true, true], [false, false]] }
    outputs: { output: [[false], [true], [false]] }
