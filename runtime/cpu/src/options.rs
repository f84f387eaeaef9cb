//! How the CPU is used.

use std::sync::LazyLock;

use oploom_simd::{Isa, Token};
use oploom_validator::{Error, Result};

pub(crate) static CORES: LazyLock<usize> =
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
    /// Fails unless this CPU can be used so.
    #[doc(hidden)]
    pub fn check(&self) -> Result<()> {
        if !(1..=MOST_THREADS).contains(&self.threads) {
            return Err(Error::usage(
                "thread-count",
                format!("the number of threads must be from 1 to {MOST_THREADS}"),
            ));
        }
        self.token().map(drop)
    }

    pub(crate) fn token(&self) -> Result<Token> {
        let missing = || Error::unsupported("missing-feature", format!("this CPU does not have {}", self.isa));
        Token::new(self.isa).ok_or_else(missing)
    }
}
