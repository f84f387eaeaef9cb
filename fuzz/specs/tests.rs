//! The generated code and tests of the specs that `build/main.rs` wrote.
#![allow(dead_code, missing_docs)]

include!(concat!(env!("OUT_DIR"), "/ops.rs"));
