//! The CPU back end: each pass is cut into tiles, or each group of passes into blocks, and threads share them.

// These choose the steps of a pass, and touch no tensor.
mod clamps;
mod emit;
mod lower;
mod options;
mod primitives;
mod tables;
mod tiling;

// These run them, through pointers. `Executor` and `run_once` are the only ways in.
#[allow(unsafe_code)]
mod blocks;
#[allow(unsafe_code)]
mod converts;
#[allow(unsafe_code)]
mod executor;
#[allow(unsafe_code)]
mod folds;
#[allow(unsafe_code)]
pub(crate) mod isa;
#[allow(unsafe_code)]
mod moves;
#[allow(unsafe_code)]
mod pool;
#[allow(unsafe_code)]
mod prepared;
#[allow(unsafe_code)]
mod scales;
#[allow(unsafe_code)]
mod steps;
#[allow(unsafe_code)]
mod strided;
#[allow(unsafe_code)]
mod tiled;

pub(crate) use executor::{Executor, run_once};
pub use isa::Isa;
pub use options::CpuOptions;
use prepared::Operands;
