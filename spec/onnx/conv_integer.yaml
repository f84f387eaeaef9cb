op: ConvInteger
family: integer_convolved
summary: Convolves 8-bit integers, less their zero points, exactly.
since: 10

inputs:
  w:            { type: W, shape: [M, Group, "..Kernel(max(rank(x) - 2, 0))"] }
  x_zero_point: { type: T, shape: [..ZX], default: 0 }
  w_zero_point: { type: W, shape: [..ZW], default: 0 }
outputs: { y: { type: i32 } }

compute: |
  let (n, g, m, o) = results(Out);
  let oc = g * (M / group) + m;
  y[n, oc, o] = total(n, g, oc, o);

examples:
  - attributes: { pads: [1, 0] }
    inputs:  { x: [[[2, 3]]], w: [[[10, 1]], [[1, 5]]], x_zero_point: 1, w_zero_point: [0, 2] }
    outputs: { y: [[[1, 12], [3, 5]]] }
