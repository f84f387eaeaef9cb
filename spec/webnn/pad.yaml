op: pad
family: layout
summary: Surrounds a tensor with one value, or with its own elements.

attributes:
  beginningPadding: { type: [u32], length: rank(input) }
  endingPadding:    { type: [u32], length: rank(input) }
  mode:             { enum: [constant, edge, reflection, symmetric], default: constant }
  value:            { type: T, default: 0 }
helpers: let widest = max(beginningPadding, endingPadding);
where:
  - { check: mode != reflection || all(widest < In), says: a reflection must be narrower than its axis }
  - { check: mode != symmetric || all(widest <= In), says: symmetric padding must not be wider than its axis }
dims:
  ..Out: beginningPadding + In + endingPadding

compute: |
  if mode == constant {
      output = value;
      output[beginningPadding + i] = input[i];
  } else {
      let (at, repeat) = (o - beginningPadding, if mode == symmetric { 1 } else { 0 });
      let mirrored = if at < 0 { -at - repeat } else if at >= In { 2 * (In - 1) + repeat - at } else { at };
      output[o] = input[if mode == edge { clamp(at, 0, In - 1) } else { mirrored }];
  }

examples:
  - attributes: { beginningPadding: [2], endingPadding: [1], value: 9 }
    inputs:  { input: [1, 2, 3] }
    outputs: { output: [9, 9, 1, 2, 3, 9] }
  - attributes: { beginningPadding: [2], endingPadding: [1], mode: edge }
    inputs:  { input: [1, 2, 3] }
    outputs: { output: [1, 1, 1, 2, 3, 3] }
  - attributes: { beginningPadding: [2], endingPadding: [1], mode: reflection }
    inputs:  { input: [1, 2, 3] }
    outputs: { output: [3, 2, 1, 2, 3, 2] }
  - attributes: { beginningPadding: [2], endingPadding: [1], mode: symmetric }
    inputs:  { input: [1, 2, 3] }
    outputs: { output: [2, 1, 1, 2, 3, 3] }
