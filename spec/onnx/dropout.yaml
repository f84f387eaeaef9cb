op: Dropout
since: 10
summary: Copies a tensor, since elements are dropped only in training.

attributes: { seed: { type: i64, default: 0, doc: Ignored. } }
inputs:
  data:          { type: T, shape: [..S] }
  ratio:         { type: R, shape: [], default: 0.5, constant: true, doc: The share that training drops. }
  training_mode: { type: bool, shape: [], default: 0, constant: true }
outputs:
  output: { type: T, shape: [..S] }
  mask:   { type: bool, shape: [..S], doc: "Which elements are kept: all." }
types: { T: [floats, fp8], R: floats }

unsupported:
  - { check: "!training_mode || ratio == 0", says: training must have a ratio of 0 }

compute: |
  output = data;
  mask = true;

examples:
  - inputs:  { data: [1, 2], ratio: 0.25 }
    outputs: { output: [1, 2], mask: [true, true] }

earlier:
  7:
    attributes: { ratio: { type: f32, default: 0.5, doc: Ignored. } }
    inputs:  { ratio: null, training_mode: null }
    outputs: { mask: { type: T } }
    types:   { T: [f32, f16], R: null }
    unsupported: null
    compute: |
      output = data;
      mask = 1;
