op: rsqrt
opcode: 42
family: unary
summary: Divides one by the square root of each element.

accuracy: { ulp: 2 }
compute: output = rsqrt(input1);

examples:
  - inputs:  { input1: [4, 0, -1, .inf] }
    outputs: { output: [0.5, .inf, .nan, 0] }
