op: matmul
opcode: 6
mlir: MatMul
summary: Multiplies matrices, batch by batch.

inputs:
  A:    { type: I, shape: [N, H, C] }
  B:    { type: I, shape: [N, C, W] }
  A_zp: { type: I, shape: [1], constant: true }
  B_zp: { type: I, shape: [1], constant: true }
outputs:
  output: { type: O, shape: [N, H, W] }
types: { I: [i8, i16, fp8, floats], O: [i32, i48, f16, f32], Acc: [i32, i48, f32] }
implies:
  - { if: { I: i8 },  then: { O: i32, Acc: i32 } }
  - { if: { I: i16 }, then: { O: i48, Acc: i48 } }
  - { if: { I: fp8 }, then: { O: [f16, f32], Acc: f32 } }
  - { if: { I: f16 }, then: { O: [f16, f32], Acc: f32 } }
  - { if: { I: [bf16, f32] }, then: { O: f32, Acc: f32 } }
needs: [{ if: { I: fp8, O: f32 }, extension: more_types }]
where:
  - I == i8 || A_zp == 0
  - I == i8 || B_zp == 0

compute: output[n, h, w] = checked(sum(|c| centred(A[n, h, c], A_zp) * centred(B[n, c, w], B_zp))) as O;

examples:
  - inputs:  { A: [[[1, 2], [3, 4]]], B: [[[1, 0], [2, -1]]], A_zp: [0], B_zp: [0] }
    outputs: { output: [[[5, -2], [11, -4]]] }
  - types: { I: i8 }
    inputs:  { A: [[[127, 127]]], B: [[[127], [127]]], A_zp: [-128], B_zp: [-128] }
    outputs: { output: [[[130050]]] }
