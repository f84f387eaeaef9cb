op: Col2Im
family: dilated
summary: Adds up columns, each of which is one position of a sliding block, into an image.
since: 18

inputs:
  input:       { type: T, shape: [N, Rows, L] }
  image_shape: { type: sizes }
  block_shape: { type: sizes, length: len(image_shape) }
outputs: { output: { type: T, shape: [N, C, ..In] } }
types:   { T: [floats, i64, u64, i32, u32, i16, u16, i8, u8] }
helpers: let Blocks = (image_shape + pads_before + pads_after - span(block_shape)) / stride + 1;
where:
  - { check: all(image_shape >= 0 && block_shape >= 1), says: "a block must not be empty, and no size may be negative" }
  - { check: Rows % product(block_shape) == 0, says: a column must hold one block for each channel }
  - { check: all(Blocks >= 1) && L == product(Blocks), says: there must be one column for each position of the block }
dims:
  ..In: image_shape
  C: Rows / product(block_shape)

compute: |
  let total = |widen| sum(|k: block_shape| {
      let at = o + pads_before - k * dilation;
      let row = c * product(block_shape) + offset(k, block_shape);
      widen(if all(at % stride == 0) && is_inside(at / stride, Blocks) { input[n, row, offset(at / stride, Blocks)] } else { 0 })
  });
  if is_float(T) { output[n, c, o] = total(|x| x as f32) as T; } else { output[n, c, o] = total(|x| x); }

examples:
  - inputs:  { input: [[[1, 2], [10, 20]]], image_shape: [1, 3], block_shape: [1, 2] }
    outputs: { output: [[[[1, 12, 20]]]] }
