op: SpaceToDepth
family: blocks
summary: Gathers each block of pixels into the channels of one.

outputs: { output: { type: T, shape: [N, C * blocksize * blocksize, H / blocksize, W / blocksize] } }

where:
  - { check: H % blocksize == 0 && W % blocksize == 0, says: the height and width must be multiples of blocksize }

compute: |
  let (y, x) = (position(blocksize), position(blocksize));
  output[n, (y * blocksize + x) * C + c, h, w] = input[n, c, h * blocksize + y, w * blocksize + x];

examples:
  - attributes: { blocksize: 2 }
    inputs:  { input: [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]] }
    outputs: { output: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]] }
