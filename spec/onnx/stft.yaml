op: STFT
since: 17
family: fourier
summary: Takes the discrete Fourier transform of each frame of a signal, under a window.

attributes:
  onesided: { type: bool, default: true, doc: Whether only the first N / 2 + 1 frequencies are kept. }
inputs:
  signal:       { type: T, shape: [B, Length, ..Parts], doc: "A third axis holds a real part, and maybe an imaginary one." }
  frame_step:   { type: sizes, length: 1, or_single: true }
  window:       { type: T, shape: [Window], optional: true }
  frame_length: { type: sizes, length: 1, or_single: true, optional: true, doc: "N; by default the window's length, or else the signal's." }
outputs: { output: { type: T, shape: [B, Frames, Bins, 2] } }
where:
  - { check: "len(Parts) <= 1 && all(Parts == 1 || Parts == 2)", says: "signal must be real, or have a last axis of two parts" }
  - frame_step[0] >= 1
  - { check: 1 <= N && N <= Length, says: a frame must have from one sample to all of them }
  - { check: "!given(window) || Window == N", says: window must be as long as a frame }
dims:
  N: "[frame_length, if given(window) { Window } else { Length }][0]"
  Frames: (Length - N) / frame_step[0] + 1
  Bins: if onesided { N / 2 + 1 } else { N }

compute: |
  cosines[j] = cosine(j, 4 * N);
  let weight = |n, p| turning(-n * k, sum(p), q) * (if given(window) { window[n + 0] as f32 } else { 1 });
  output[b, f, k, q] = sum(|n: 0..N, p| signal[b, f * frame_step[0] + n, p] as f32 * weight(n, p)) as T;

examples:
  - inputs:  { signal: [[[1], [2], [3], [4], [5], [6]]], frame_step: [2], window: [0, 1, 2, 0] }
    outputs: { output: [[[[8, 0], [-6, -2], [4, 0]], [[14, 0], [-10, -4], [6, 0]]]] }
