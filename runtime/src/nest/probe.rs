//! A program that does nothing but arithmetic, to measure a device by.

use oploom_ir::{DType, Func, Scalar};
use oploom_validator::Result;

use super::Program;
use super::memory::Memory;
use crate::Layout;

/// Enough that none waits for its own last result.
const CHAINS: usize = 12;
const LINKS: usize = 128;

/// A map from buffer 0 to buffer 1, and how many operations it makes.
pub(crate) fn multiply_adds(elements: usize) -> Result<(Program, usize)> {
    let (mut memory, layout) = (Memory::default(), Layout::dense(&[elements])?);
    let (source, target) = (memory.add("source", DType::F32, layout.clone()), memory.add("target", DType::F32, layout));
    memory.write_all(target, |memory, pass, coordinates| {
        let x = memory.load(pass, source, coordinates, None);
        let mut chains =
            Vec::from_iter((1..=CHAINS).map(|chain| pass.constant(Scalar::Float(chain as f64), DType::F32)));
        for link in 0..CHAINS * LINKS {
            // Each takes from its neighbour, or a compiler would run the chains one after another.
            chains[link % CHAINS] =
                pass.apply(Func::MulAdd, vec![chains[link % CHAINS], x, chains[(link + 1) % CHAINS]], DType::F32);
        }
        chains.into_iter().fold(x, |sum, chain| pass.apply(Func::Add, vec![sum, chain], DType::F32))
    })?;
    Ok((Program { buffers: memory.buffers, passes: memory.passes }, 2 * CHAINS * LINKS * elements))
}
