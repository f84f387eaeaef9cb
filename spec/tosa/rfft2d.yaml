op: rfft2d
opcode: 8
mlir: RFFT2D
family: fourier
summary: Takes the half of the discrete Fourier transform of real images that determines the rest.
description: Rows are transformed and then columns, each as a matrix product, so the work grows as H * W * (H + W).

attributes:
  local_bound: { type: bool, default: false, doc: The tighter bound is always met. }
outputs: { output_real: { type: f32, shape: [N, H, U] }, output_imag: { type: f32, shape: [N, H, U] } }
locals:  { re: { type: f32, shape: [N, H, U] }, im: { type: f32, shape: [N, H, U] } }
dims:
  U: W / 2 + 1

compute: |
  sines[0, j] = cosine(j, L);
  sines[1, j] = sine(j, L);
  re[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W));
  im[n, y, u] = -sum(|x| input_real[n, y, x] * sin_of(x * u, W));
  output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));
  output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));

examples:
  - inputs:  { input_real: [[[0, 1, 0, 0], [0, 0, 0, 0]]] }
    outputs: { output_real: [[[1, 0, -1], [1, 0, -1]]], output_imag: [[[0, -1, 0], [0, -1, 0]]] }
