op: logicalNot
family: test
summary: Gives 1 for each zero, and 0 for each other element.

types: { T: u8 }
compute: output = (a == 0) as u8;

examples:
  - inputs:  { a: [0, 1, 255] }
    outputs: { output: [1, 0, 0] }
