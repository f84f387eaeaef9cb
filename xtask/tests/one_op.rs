//! One op's code and tests, built without the other ops. `cargo xtask test OP` writes the file.
#![allow(dead_code, missing_docs, unused_imports)]

extern crate self as oploom;

include!(env!("OPLOOM_ONE_OP"));
