op: batchNormalization
family: [along_axis, standardised]
summary: Normalises each channel by a given mean and variance.

attributes: { axis: { default: 1, doc: The axis of the channels. } }
inputs:
  mean:     { type: T, shape: [K] }
  variance: { type: T, shape: [K] }
  scale:    { type: T, shape: [K], default: 1 }
  bias:     { type: T, shape: [K], default: -0.0 }
types: { T: floats }

compute: |
  let normal = standard(input[a, k, b] as f32, mean[k] as f32, variance[k] as f32);
  output[a, k, b] = (normal * scale[k] as f32 + bias[k] as f32) as T;

examples:
  - attributes: { epsilon: 1 }
    inputs:  { input: [[3, 10]], mean: [1, 4], variance: [3, 8], bias: [0, 5] }
    outputs: { output: [[1, 7]] }
