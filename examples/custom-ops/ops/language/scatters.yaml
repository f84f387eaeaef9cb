op: scatters
summary: Combines elements into bins, in each way that a write can.

attributes:
  bins: { type: u32 }
inputs:
  input: { type: T, shape: [N] }
  bin:   { type: i32, shape: [N] }
outputs:
  totals:   { type: T, shape: [bins] }
  products: { type: T, shape: [bins] }
  largest:  { type: T, shape: [bins] }
  smallest: { type: T, shape: [bins] }
types:
  T: [f32, f16, i32, i8]

compute: |
  totals[bin[n]] += input[n];
  products[b] = 1;
  products[bin[n]] *= input[n];
  largest[b] = T::MIN;
  largest[bin[n]] max= input[n];
  smallest[bin[n]] min= input[n];

examples:
  - attributes: { bins: 2 }
    inputs:  { input: [2, -3, 4, 5], bin: [1, 0, 1, 0] }
    outputs: { totals: [2, 6], products: [-15, 8], largest: [5, 4], smallest: [-3, 0] }
