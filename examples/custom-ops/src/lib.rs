//! Each folder of `ops/` is a dialect, and a module here.

oploom::ops!("ops/");
