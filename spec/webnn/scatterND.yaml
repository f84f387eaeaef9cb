op: scatterND
family: indexed_nd
summary: Copies a tensor, with slices replaced by their positions along the first axes.

inputs:
  updates: { type: T, shape: [..B, ..Rest], doc: "Of several for one place, the CPU keeps the last and Vulkan any." }
outputs: { output: { type: T, shape: [..In] } }

compute: |
  output[i] = input[i];
  output[place(b, r)] = updates[b, r];

examples:
  - inputs:  { input: [[1, 2, 3], [4, 5, 6]], indices: [[1, -1], [0, 0]], updates: [8, 9] }
    outputs: { output: [[9, 2, 3], [4, 5, 8]] }
