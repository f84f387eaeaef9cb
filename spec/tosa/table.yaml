op: table
opcode: 30
family: any_rank
summary: Looks each element up in a table.
description: An `i16` input interpolates between two of 513 entries, and its result has seven bits of fraction.

inputs:
  input1: { type: T }
  table:  { type: T, shape: [Entries], constant: true }
outputs:
  output: { type: O, shape: { broadcast: [input1] } }
types: { T: [i8, i16], O: [i8, i32] }
implies:
  - { if: { T: i8 },  then: { O: i8 } }
  - { if: { T: i16 }, then: { O: i32 } }
needs: [{ if: { T: i16 }, extension: int16 }]
dims:
  Entries: if T == i8 { 256 } else { 513 }

compute: |
  let x = input1 as i32;
  if T == i8 {
      output = table[x + 128] as O;
  } else {
      let base = table[(x >> 7) + 256] as i32;
      let slope = table[(x >> 7) + 257] as i32 - base;
      if strict { require!(slope as i16 as i32 == slope, "neighbouring entries differ by {slope}"); }
      output = ((base << 7) + slope * (x & 127)) as O;
  }
