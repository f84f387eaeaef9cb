op: reduce_any
opcode: 49
family: reduction
summary: Is true where any element along an axis is.

types: { T: bool }
needs: [{ profile: [pro-int, pro-fp] }]
compute: output[a, 0, b] = any(|k| input[a, k, b]);

examples:
  - attributes: { axis: 1 }
    inputs:  { input: [[true, false], [true, true], [false, false]] }
    outputs: { output: [[true], [true], [false]] }
