//! A chain whose operands are the same for every tile of a strip, so that they are fetched and prepared only once.

use oploom_simd::{Simd, Stream, Tail, unrolled};

use super::registers::Scales;
use super::{Chain, Operand, Primitive, Scaling, Tile};

/// An addition; then for integers a scaling by long shifts, which rounds both signs alike; and then perhaps a clamp.
pub(crate) struct Held<S: Simd, const COLUMNS: usize> {
    addends: [S::Vector; COLUMNS],
    scales: Option<[Scales<S::Vector>; COLUMNS]>,
    bounds: Option<[u32; 3]>,
}

impl<S: Simd, const COLUMNS: usize> Held<S, COLUMNS> {
    /// The chain for the tiles that start at `column`, if it is of this kind.
    #[inline(always)]
    pub fn of(
        simd: S,
        chain: &Chain,
        streams: &[Stream<'_>],
        column: usize,
        tail: Tail,
        is_float: bool,
    ) -> Option<Self> {
        let [Primitive::Add(addend), ref rest @ ..] = chain.primitives[..] else { return None };
        if matches!(addend, Operand::Stream(at) if !streams[at].has_one_row()) {
            return None;
        }
        let (scaling, rest) = match rest {
            _ if is_float => (None, rest),
            [Primitive::Scale(scaling @ Scaling { has_long_shifts: true, follows_sign: false, .. }), rest @ ..] => {
                (Some(*scaling), rest)
            }
            _ => return None,
        };
        let bounds = match *rest {
            [] => None,
            [Primitive::Clamp { low, high, offset }] => Some([low, high, offset]),
            _ => return None,
        };
        let row = Tile { simd, vectors: [[simd.splat(0); COLUMNS]], rows: [0], column, tail };
        let mut held = Held { addends: row.fetch(addend, streams), scales: None, bounds };
        if let Some(scaling) = scaling {
            let (multipliers, shifts) = (row.fetch(scaling.multiplier, streams), row.fetch(scaling.shift, streams));
            let mut scales = [row.scales::<true>(scaling, multipliers[0], shifts[0]); COLUMNS];
            unrolled!(for column in COLUMNS {
                scales[column] = row.scales::<true>(scaling, multipliers[column], shifts[column]);
            });
            held.scales = Some(scales);
        }
        Some(held)
    }

    #[inline(always)]
    pub fn apply<const IS_FLOAT: bool, const ROWS: usize>(&self, tile: &mut Tile<S, ROWS, COLUMNS>) {
        unrolled!(for column in COLUMNS {
            unrolled!(for row in ROWS {
                let (sums, addends) = (tile.vectors[row][column], self.addends[column]);
                tile.vectors[row][column] =
                    if IS_FLOAT { tile.simd.add_floats(sums, addends) } else { tile.simd.add(sums, addends) };
            });
            if const { !IS_FLOAT }
                && let Some(scales) = &self.scales
            {
                tile.scale_column::<true, false>(column, &scales[column]);
            }
        });
        if let Some(bounds) = self.bounds {
            tile.clamp::<IS_FLOAT>(bounds);
        }
    }
}
