op: general
summary: Interpolates between the entries of a table.
inputs:
  x:     { type: i16 }
  table: { type: i16, shape: [513] }
outputs:
  y: { type: i32, shape: { broadcast: [x] } }
compute: |
  let (step, part) = (x as i32 >> 7, x as i32 & 127);
  let (low, high) = (table[step + 256] as i32, table[step + 257] as i32);
  y = (low << 7) + (high - low) * part;
