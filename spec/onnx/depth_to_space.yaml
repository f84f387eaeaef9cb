op: DepthToSpace
family: blocks
summary: Spreads the channels of each pixel over a block of pixels.

attributes:
  mode: { enum: [DCR, CRD], default: DCR, doc: "Whether the place in the block varies slowest among the channels, or fastest." }
outputs: { output: { type: T, shape: [N, Depth, H * blocksize, W * blocksize] } }

where:
  - { check: C % (blocksize * blocksize) == 0, says: the channels must be a multiple of the square of blocksize }
dims:
  Depth: C / (blocksize * blocksize)

compute: |
  let (y, x) = (position(blocksize), position(blocksize));
  let place = y * blocksize + x;
  let channel = if mode == DCR { place * Depth + d } else { d * blocksize * blocksize + place };
  output[n, d, h * blocksize + y, w * blocksize + x] = input[n, channel, h, w];

examples:
  - attributes: { blocksize: 2 }
    inputs:  { input: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]] }
    outputs: { output: [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]] }
  - attributes: { blocksize: 2, mode: CRD }
    inputs:  { input: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]] }
    outputs: { output: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]] }
