op: conv2d
family: convolution
summary: Slides banks of filters over images, one bank for each group of channels.

attributes:
  filterLayout: { enum: [oihw, hwio, ohwi, ihwo], default: oihw }
helpers: |
  let place = |o, i, at| {
      if filterLayout == oihw { [o, i, at] } else if filterLayout == hwio { [at, i, o] }
      else if filterLayout == ohwi { [o, at, i] } else { [i, at, o] }
  };
  let role = place(0, 1, [2, 2]);
  let (Group, Kernel) = (sum(filter(F, role == 1)), filter(F, role == 2));
  let Out = (In + before(padding) + after(padding) - (Kernel - 1) * dilations - 1) / strides + 1;
where:
  - { check: Group * groups == IC, says: the filter must have as many input channels as a group has }
  - OC % groups == 0
dims:
  OC: sum(filter(F, role == 0))
  ..Y: image(X[0], OC, Out)

compute: |
  let (n, g, m, o) = results(Out);
  let oc = g * (OC / groups) + m;
  let pixel = |at, i| input[image(n, g * Group + i, at)] as f32;
  let weight = |k, i| filter[place(oc, i, k)] as f32;
  let total = lib::convolve(pixel, weight, o, (In, Kernel, Group), (strides, dilations, before(padding)));
  output[image(n, oc, o)] = (total + bias[oc] as f32) as T;

examples:
  - attributes: { padding: [0, 0, 1, 0], strides: [1, 2] }
    inputs:  { input: [[[[1, 2, 3]]]], filter: [[[[10, 1]]]], bias: [0.5] }
    outputs: { output: [[[[1.5, 23.5]]]] }
  - attributes: { groups: 2, inputLayout: nhwc, filterLayout: hwio }
    inputs:  { input: [[[[1, 10]]]], filter: [[[[1, 2, 3, 4]]]] }
    outputs: { output: [[[[1, 2, 30, 40]]]] }
