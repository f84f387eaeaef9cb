op: convTranspose2d
family: convolution
summary: Spreads each pixel over a window of the output, through banks of filters.
description: The standard does not ask that `groups` divide the channels of `input`. Those left over are not used.

attributes:
  outputPadding: { type: [u32], length: 2, default: [0, 0], doc: Rows and columns to add at the end. }
  outputSizes:   { type: [u32], length: 2, optional: true, doc: In place of `outputPadding`. }
  filterLayout:  { enum: [iohw, hwoi, ohwi], default: iohw }
helpers: |
  let place = |o, i, at| if filterLayout == iohw { [i, o, at] } else if filterLayout == hwoi { [at, o, i] } else { [o, at, i] };
  let role = place(0, 1, [2, 2]);
  let Kernel = filter(F, role == 2);
  let Least = (In - 1) * strides + (Kernel - 1) * dilations + 1 - before(padding) - after(padding);
  let Out = if given(outputSizes) { outputSizes } else { Least + outputPadding };
where:
  - { check: "sum(filter(F, role == 1)) == IC", says: the filter must have as many input channels as input has }
  - { check: all(Least <= Out && Out < Least + strides), says: the output may gain less than one stride }
dims:
  OC: sum(filter(F, role == 0)) * groups
  ..Y: image(X[0], OC, Out)

compute: |
  let (n, g, m, o) = results(Out);
  let channel = |i| g * (IC / groups) + i;
  let pixel = |at, i| input[image(n, channel(i), at)] as f32;
  let weight = |k, i| filter[place(m, channel(i), k)] as f32;
  let total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));
  let oc = g * (OC / groups) + m;
  output[image(n, oc, o)] = (total + bias[oc] as f32) as T;

examples:
  - attributes: { strides: [1, 2], outputPadding: [0, 1] }
    inputs:  { input: [[[[1, 10]]]], filter: [[[[1, 2, 3]]]] }
    outputs: { output: [[[[1, 2, 13, 20, 30, 0]]]] }
