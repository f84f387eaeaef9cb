op: CumProd
family: cumulative
since: 26
summary: Gives each element the product up to it along an axis.

compute: |
  let k = position(K - skipped);
  let running = |widen| scan(k, widen(1), |so_far, j: 0..K| so_far * widen(input[[a, place(j), b]]));
  output[[a, place(position(skipped)), b]] = 1;
  output[[a, place(k + skipped), b]] = if is_float(T) { running(|x| x as f32) as T } else { running(|x| x as T) };

examples:
  - inputs:  { input: [1, 2, 3, 4], axis: 0 }
    outputs: { output: [1, 2, 6, 24] }
  - attributes: { exclusive: true, reverse: true }
    inputs:  { input: [[2, 5, 3]], axis: -1 }
    outputs: { output: [[15, 3, 1]] }
