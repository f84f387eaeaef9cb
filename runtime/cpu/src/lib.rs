//! The CPU back end. A kernel's schedule cuts it into blocks, which threads share; each stage of a block runs tile by
//! tile, or through the loops of a contraction or a window.
#![deny(unsafe_code)]

mod blocks;
mod chain;
mod costs;
#[allow(unsafe_code)]
mod executor;
mod lowered;
mod operands;
mod options;
#[allow(unsafe_code)]
mod pool;
mod products;
mod routines;
mod schedule;
#[allow(unsafe_code)]
mod team;
mod tiles;

pub use executor::{Executor, describe, run_once};
pub use options::CpuOptions;

fn no_microkernel() -> oploom_validator::Error {
    oploom_validator::Error::unsupported("no-kernel", "the CPU has no code for these types")
}
