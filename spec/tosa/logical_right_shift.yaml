op: logical_right_shift
opcode: 22
family: shift
summary: Shifts bits down, and fills with zeros.

types: { U: [u8, u16, u32, u64] }
implies:
  - { if: { T: i8 },  then: { U: u8 } }
  - { if: { T: i16 }, then: { U: u16 } }
  - { if: { T: i32 }, then: { U: u32 } }
  - { if: { T: i64 }, then: { U: u64 } }
needs: [{ profile: [pro-int, pro-fp] }]
compute: output = (input1 as U >> places(input2) as U) as T;

examples:
  - inputs:  { input1: [13], input2: [2] }
    outputs: { output: [3] }
  - types: { T: i8 }
    inputs:  { input1: [-128], input2: [1] }
    outputs: { output: [64] }
