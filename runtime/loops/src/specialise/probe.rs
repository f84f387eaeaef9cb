//! A stage that does nothing but arithmetic, to measure a device by.

use oploom_ir::{DType, Func};
use oploom_validator::Result;

use super::{Expansion, Memory};
use crate::Strided;

/// Enough that none waits for its own last result.
const CHAINS: usize = 12;
const LINKS: usize = 128;

/// A map from buffer 0 to buffer 1, and how many operations it makes.
pub fn multiply_adds(elements: usize) -> Result<(Expansion, usize)> {
    let (mut memory, layout) = (Memory::default(), Strided::dense(&[elements.into()])?);
    let (source, target) = (memory.add("source", DType::F32, layout.clone()), memory.add("target", DType::F32, layout));
    memory.write_all(target, |memory, stage, coordinates| {
        let x = memory.load(stage, source, coordinates, None);
        let mut chains = Vec::from_iter((1..=CHAINS).map(|chain| stage.float(chain as f32)));
        for link in 0..CHAINS * LINKS {
            // Each takes from its neighbour, or a compiler would run the chains one after another.
            chains[link % CHAINS] =
                stage.apply(Func::MulAdd, vec![chains[link % CHAINS], x, chains[(link + 1) % CHAINS]], DType::F32);
        }
        chains.into_iter().fold(x, |sum, chain| stage.apply(Func::Add, vec![sum, chain], DType::F32))
    })?;
    Ok((memory.expansion, 2 * CHAINS * LINKS * elements))
}
