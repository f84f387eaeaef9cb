op: reduceSumSquare
family: reduction
summary: Adds the squares over some axes.

types: { T: summable }
compute: |
  output[squeezed(at)] = sum(|r: Over| input[at + r] * input[at + r]);

examples:
  - inputs:  { input: [3, 4] }
    outputs: { output: 25 }
