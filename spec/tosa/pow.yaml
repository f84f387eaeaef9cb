op: pow
opcode: 28
family: binary
summary: Raises the first tensor to the power of the second.

types: { T: floats }

compute: |
  if strict {
      require!(is_finite(input1), "a base is not finite");
      require!(is_finite(input2), "an exponent is not finite");
      require!(input1 > 0 || (input1 == 0 && input2 > 0), "{input1} to the power {input2} is undefined");
  }
  output = pow(input1, input2);

examples:
  - inputs:  { input1: [2, 9, 0], input2: [-2, 0.5, 3] }
    outputs: { output: [0.25, 3, 0] }
