op: MelWeightMatrix
since: 17
family: generated_signal
summary: Gives the matrix that takes a one-sided spectrum to triangular bands, which are evenly spaced on the mel scale.

inputs:
  num_mel_bins:     { type: sizes, length: 1, or_single: true }
  dft_length:       { type: sizes, length: 1, or_single: true }
  sample_rate:      { type: sizes, length: 1, or_single: true }
  lower_edge_hertz: { type: F, shape: [] }
  upper_edge_hertz: { type: F, shape: [] }
outputs: { output: { type: T, shape: [Bins, Bands] } }
locals:  { edge: { type: f32, shape: [Bands + 2] } }
types:   { F: floats }
where:
  - dft_length[0] >= 1
  - sample_rate[0] >= 1
dims:
  Bins: dft_length[0] / 2 + 1
  Bands: num_mel_bins[0]

compute: |
  let (low, high) = (lower_edge_hertz as f32, upper_edge_hertz as f32);
  // Even steps of mels are even ratios of 700 Hz plus the frequency.
  let hertz = low + (700 + low) * (pow((700 + high) / (700 + low), e as f32 / (Bands + 2) as f32) - 1);
  edge[e] = floor(hertz * (dft_length[0] + 1) as f32 / sample_rate[0] as f32);
  let (at, left, peak, right) = (k as f32, edge[m + 0], edge[m + 1], edge[m + 2]);
  output[k, m] = (if at == peak { 1 } else if left < at && at < peak { (at - left) / (peak - left) }
      else if peak < at && at < right { (right - at) / (right - peak) } else { 0 }) as T;

examples:
  - inputs:  { num_mel_bins: [2], dft_length: [16], sample_rate: [8192], lower_edge_hertz: 0, upper_edge_hertz: 4096 }
    outputs: { output: [[1, 0], [0.5, 0.5], [0, 1], [0, 0.5], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]] }
