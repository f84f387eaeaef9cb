op: QLinearConv
family: integer_convolved
summary: Convolves quantised tensors, and quantises the result.
since: 10

inputs:
  x_scale:      { type: f32, shape: [..SX] }
  x_zero_point: { type: T, shape: [..ZX] }
  w:            { type: W, shape: [M, Group, "..Kernel(max(rank(x) - 2, 0))"] }
  w_scale:      { type: f32, shape: [..SW] }
  w_zero_point: { type: W, shape: [..ZW] }
  y_scale:      { type: f32, shape: [..SY] }
  y_zero_point: { type: Y, shape: [..ZY] }
  bias:         { type: i32, shape: [M], default: 0, doc: In steps of `x_scale * w_scale`. }
outputs: { y: { type: Y } }
types:   { Y: eight_bit }
where:
  - { check: "elements(SX) == 1 && elements(SY) == 1 && elements(ZY) == 1", says: x and y must each have one scale and zero point }
  - { check: is_per_channel(SW), says: "w must have one scale, or one for each output channel" }

compute: |
  let (n, g, m, o) = results(Out);
  let oc = g * (M / group) + m;
  let scale = flat(x_scale, 0) * w_scale[oc % SW] / flat(y_scale, 0);
  y[n, oc, o] = (round_even((total(n, g, oc, o) + bias[oc]) as f32 * scale) + flat(y_zero_point, 0) as f32) as Y;

examples:
  - attributes: { pads: [1, 0] }
    inputs:
      { x: [[[2, 3]]], x_scale: 0.5, x_zero_point: 1, w: [[[10, 1]], [[1, 5]]], w_scale: [1, 4], w_zero_point: [0, 2],
        y_scale: 1, y_zero_point: 10, bias: [0, 1] }
    outputs: { y: [[[10, 16], [18, 22]]] }
