//! Ends a tile of sums.

use oploom_simd::{Simd, SpanMut, Stream};

use super::{Chain, Tile};

/// What is done with a tile of sums: a chain, and then a store of elements of `size` bytes.
#[derive(Clone, Copy)]
pub(crate) struct Finish<'a> {
    pub chain: Option<&'a Chain>,
    pub streams: &'a [Stream<'a>],
    pub target: SpanMut<'a>,
    pub size: usize,
}

impl Finish<'_> {
    /// Finishes a tile whose rows go to `starts`. Unless it `IS_HOT`, the tile goes through memory to a function that
    /// is shared by all of its shape.
    #[inline(always)]
    pub fn run<S: Simd, const IS_FLOAT: bool, const IS_HOT: bool, const ROWS: usize, const COLUMNS: usize>(
        self,
        mut tile: Tile<S, ROWS, COLUMNS>,
        starts: [isize; ROWS],
    ) {
        if const { IS_HOT && S::IS_NATIVE } {
            return self.in_place::<S, IS_FLOAT, ROWS, COLUMNS>(&mut tile, starts);
        } else if self.chain.is_none() {
            return tile.store::<true>(self.target, starts, 4);
        }
        let copy = tile.copied();
        if const { S::IS_NATIVE } {
            return self.apart::<S, IS_FLOAT, ROWS, COLUMNS>(&copy, starts);
        }
        for (at, vectors) in copy.vectors.into_iter().enumerate() {
            let row = Tile {
                simd: copy.simd,
                vectors: [vectors],
                rows: [copy.rows[at]],
                column: copy.column,
                tail: copy.tail,
            };
            self.apart::<S, IS_FLOAT, 1, COLUMNS>(&row, [starts[at]]);
        }
    }

    #[inline(always)]
    fn in_place<S: Simd, const IS_FLOAT: bool, const ROWS: usize, const COLUMNS: usize>(
        self,
        tile: &mut Tile<S, ROWS, COLUMNS>,
        starts: [isize; ROWS],
    ) {
        if let Some(chain) = self.chain {
            tile.apply::<IS_FLOAT>(chain, self.streams);
        }
        tile.store::<IS_FLOAT>(self.target, starts, self.size);
    }

    #[inline(never)]
    fn apart<S: Simd, const IS_FLOAT: bool, const ROWS: usize, const COLUMNS: usize>(
        self,
        tile: &Tile<S, ROWS, COLUMNS>,
        starts: [isize; ROWS],
    ) {
        tile.simd.enter(
            #[inline(always)]
            || self.in_place::<S, IS_FLOAT, ROWS, COLUMNS>(&mut Tile { ..*tile }, starts),
        );
    }
}
