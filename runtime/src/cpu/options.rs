//! How the CPU is used.

use std::sync::LazyLock;

use oploom_validator::{Error, Result};

use super::Isa;

pub(super) static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

const MOST_THREADS: usize = 1024;

/// How the CPU is used. Neither setting changes an integer result, and `threads` changes no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CpuOptions {
    /// The most threads that a run uses, the caller's included. It never uses more than one for each core, which is the
    /// default.
    pub threads: usize,
    /// By default, the best that the CPU has.
    pub isa: Isa,
}

impl Default for CpuOptions {
    fn default() -> Self {
        CpuOptions { threads: CORES.min(MOST_THREADS), isa: Isa::available().last().unwrap_or(Isa::Baseline) }
    }
}

impl CpuOptions {
    pub(crate) fn check(&self) -> Result<()> {
        if !(1..=MOST_THREADS).contains(&self.threads) {
            return Err(Error::usage(
                "thread-count",
                format!("the number of threads must be from 1 to {MOST_THREADS}"),
            ));
        } else if !self.isa.is_available() {
            return Err(Error::unsupported("missing-feature", format!("this CPU does not have {}", self.isa)));
        }
        Ok(())
    }
}
