op: swap_halves
summary: Swaps the two halves of the last axis and negates the first, as rotary embeddings do.

inputs:
  input: { type: T, shape: [..Rows, C] }
outputs:
  output: { type: T, shape: [..Rows, C] }
types:
  T: [i32, f32]
where:
  - C % 2 == 0
dims:
  HALF: C / 2

compute: output[r, c] = if c < HALF { -input[r, c + HALF] } else { input[r, c - HALF] };

examples:
  - inputs:  { input: [1, 2, 3, 4] }
    outputs: { output: [-3, -4, 1, 2] }
