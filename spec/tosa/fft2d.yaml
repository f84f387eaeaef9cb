op: fft2d
opcode: 5
mlir: FFT2D
family: fourier
summary: Takes the discrete Fourier transform of complex images.
description: Rows are transformed and then columns, each as a matrix product, so the work grows as H * W * (H + W).

attributes:
  inverse: { type: bool, doc: Whether the angles change sign. The result is not scaled. }
  local_bound: { type: bool, default: false, doc: The tighter bound is always met. }
inputs:  { input_imag: { type: f32, shape: [N, H, W] } }
outputs: { output_real: { type: f32, shape: [N, H, W] }, output_imag: { type: f32, shape: [N, H, W] } }
locals:  { re: { type: f32, shape: [N, H, W] }, im: { type: f32, shape: [N, H, W] } }

compute: |
  sines[0, j] = cosine(j, L);
  sines[1, j] = sine(if inverse { -j } else { j }, L);
  re[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W)) + sum(|x| input_imag[n, y, x] * sin_of(x * u, W));
  im[n, y, u] = sum(|x| input_imag[n, y, x] * cos_of(x * u, W)) - sum(|x| input_real[n, y, x] * sin_of(x * u, W));
  output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));
  output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));

examples:
  - attributes: { inverse: false }
    inputs:  { input_real: [[[0, 1, 0, 0]]], input_imag: [[[0, 0, 0, 0]]] }
    outputs: { output_real: [[[1, 0, -1, 0]]], output_imag: [[[0, -1, 0, 1]]] }
  - attributes: { inverse: true }
    inputs:  { input_real: [[[0], [0], [0], [0]]], input_imag: [[[0], [1], [0], [0]]] }
    outputs: { output_real: [[[0], [-1], [0], [1]]], output_imag: [[[1], [0], [-1], [0]]] }
