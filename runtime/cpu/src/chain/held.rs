//! A chain of floats whose operands are the same for every tile of a strip, so that they are fetched only once.

use oploom_simd::{Simd, Stream, Tail, unrolled};

use super::{Chain, Operand, Primitive, Tile};

/// An addition, and then perhaps a clamp.
pub(crate) struct Held<S: Simd, const COLUMNS: usize> {
    addends: [S::Vector; COLUMNS],
    bounds: Option<[u32; 3]>,
}

impl<S: Simd, const COLUMNS: usize> Held<S, COLUMNS> {
    /// The chain for the tiles that start at `column`, if it is of this kind.
    #[inline(always)]
    pub fn of(simd: S, chain: &Chain, streams: &[Stream<'_>], column: usize, tail: Tail) -> Option<Self> {
        let (operand, bounds) = match chain.primitives[..] {
            [Primitive::Add(operand)] => (operand, None),
            [Primitive::Add(operand), Primitive::Clamp { low, high, offset }] => (operand, Some([low, high, offset])),
            _ => return None,
        };
        if matches!(operand, Operand::Stream(at) if !streams[at].has_one_row()) {
            return None;
        }
        let row = Tile { simd, vectors: [[simd.splat(0); COLUMNS]], rows: [0], column, tail };
        Some(Held { addends: row.fetch(operand, streams), bounds })
    }

    #[inline(always)]
    pub fn apply<const ROWS: usize>(&self, tile: &mut Tile<S, ROWS, COLUMNS>) {
        unrolled!(for column in COLUMNS {
            unrolled!(for row in ROWS {
                tile.vectors[row][column] = tile.simd.add_floats(tile.vectors[row][column], self.addends[column]);
            });
        });
        if let Some(bounds) = self.bounds {
            tile.clamp::<true>(bounds);
        }
    }
}
