//! Runs a chain over the rows of a map, or of a sum's terms.

use std::fmt;

use oploom_ir::DType;
use oploom_simd::{LANES, Simd, Span, Stream, Tail, Token, group_starts, recast, unrolled, with_simd};

use super::{Chain, Tile};
use crate::routines::folds::{self, Sum};

/// The vectors of a tile: enough to hide the cost of going from one primitive to the next.
const VECTORS: usize = 8;
/// Shorter rows go this many at a time, in runs of this many vectors or of one.
const SHORT_ROWS: usize = 4;
const SHORT_RUN: usize = 4;
/// With fewer rows than this, a tile of one vector from each would mostly repeat the last.
const FEWEST_ROWS: usize = 3;

/// What becomes of a chain's results.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    /// They are stored, as elements of this size.
    Store(usize),
    /// Each row's are added to one `f32`.
    Sum,
}

/// A chain whose streams are its source, its operands, and then its results.
#[derive(Clone)]
pub(crate) struct RowChain {
    pub chain: Chain,
    pub source: DType,
    pub ending: Ending,
}

/// One call of a chain.
struct Run<'r, 'a, S, const WIDTH: usize, const IS_FLOAT: bool> {
    simd: S,
    work: &'r RowChain,
    source: Stream<'a>,
    operands: &'r [Stream<'a>],
    target: Stream<'a>,
}

impl RowChain {
    /// A row of this many elements fills a tile.
    pub const LONG_ROW: usize = VECTORS * LANES;

    /// Rows have at least [`LANES`] elements.
    pub fn run(&self, token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
        let [source, operands @ .., target] = streams else { return };
        macro_rules! run {
            ($is_float:literal, $method:ident) => {
                with_simd!(token, |simd| {
                    Run::<_, WIDTH, $is_float> { simd, work: self, source: *source, operands, target: *target }
                        .$method(rows, width)
                })
            };
        }
        match (self.ending, self.chain.is_float) {
            (Ending::Sum, _) => run!(true, sum),
            (Ending::Store(_), true) => run!(true, map),
            (Ending::Store(_), false) => run!(false, map),
        }
    }
}

impl<S: Simd, const WIDTH: usize, const IS_FLOAT: bool> Run<'_, '_, S, WIDTH, IS_FLOAT> {
    /// The chain's results for some rows, from `column` on.
    #[inline(always)]
    fn tile<const ROWS: usize, const COLUMNS: usize>(
        &self,
        rows: [usize; ROWS],
        column: usize,
    ) -> Tile<S, ROWS, COLUMNS> {
        let simd = self.simd;
        let mut tile = Tile { simd, vectors: [[simd.splat(0); COLUMNS]; ROWS], rows, column, tail: Tail::WHOLE };
        macro_rules! load {
            ($size:literal, |$span:ident, $at:ident| $vector:expr) => {
                unrolled!(for row in ROWS {
                    let start = self.source.row_start(rows[row]) + (column * $size) as isize;
                    let $span = self.source.region.span().part(start, COLUMNS * WIDTH * $size);
                    unrolled!(for vector in COLUMNS {
                        let $at = (vector * WIDTH * $size) as isize;
                        tile.vectors[row][vector] = $vector;
                    });
                })
            };
        }
        match self.work.source {
            DType::I8 if !IS_FLOAT => load!(1, |span, at| simd.load_i8(span, at)),
            DType::U8 if !IS_FLOAT => load!(1, |span, at| simd.load_u8(span, at)),
            DType::I16 if !IS_FLOAT => load!(2, |span, at| simd.load_i16(span, at)),
            _ => load!(4, |span, at| span.read(at)),
        }
        tile.apply::<IS_FLOAT>(&self.work.chain, self.operands);
        tile
    }

    #[inline(always)]
    fn map_tile<const ROWS: usize, const COLUMNS: usize>(&self, rows: [usize; ROWS], column: usize) {
        let size = if let Ending::Store(size) = self.work.ending { size } else { 4 };
        let (tile, mut starts) = (self.tile::<ROWS, COLUMNS>(rows, column), [0; ROWS]);
        unrolled!(for row in ROWS {
            starts[row] = self.target.row_start(rows[row]) + (column * size) as isize;
        });
        tile.store::<false>(self.target.region.span_mut(), starts, size);
    }

    /// Computes every row, which has at least `COLUMNS` vectors, in tiles of `ROWS` rows.
    #[inline(always)]
    fn map_in<const ROWS: usize, const COLUMNS: usize>(&self, rows: usize, width: usize) {
        for first in (0..rows).step_by(ROWS) {
            let numbers = std::array::from_fn(|row| Ord::min(first + row, rows - 1));
            for column in group_starts(width, COLUMNS * WIDTH) {
                self.map_tile::<ROWS, COLUMNS>(numbers, column);
            }
        }
    }

    /// A tile takes the widest run of a row that would not mostly overlap the next, from several rows if it can.
    #[inline(always)]
    fn map(&self, rows: usize, width: usize) {
        let has_shared_scales = self.work.chain.scaling_streams().all(|at| self.operands[at].has_one_row());
        let (takes_rows, vectors) = (rows >= FEWEST_ROWS && has_shared_scales, width.div_ceil(WIDTH));
        let fills = |columns: usize| {
            width >= columns * WIDTH && (!takes_rows || 4 * vectors.next_multiple_of(columns) <= 5 * vectors)
        };
        if const { S::IS_NATIVE } && fills(VECTORS) {
            self.map_in::<1, VECTORS>(rows, width);
        } else if const { S::IS_NATIVE } && takes_rows && fills(SHORT_RUN) {
            self.map_in::<SHORT_ROWS, SHORT_RUN>(rows, width);
        } else if takes_rows {
            self.map_in::<SHORT_ROWS, 1>(rows, width);
        } else if const { WIDTH < LANES } {
            self.map_in::<1, 2>(rows, width);
        } else {
            self.map_in::<1, 1>(rows, width);
        }
    }

    /// With registers to spare, two rows share the cost of going from one primitive to the next.
    #[inline(always)]
    fn sum(&self, rows: usize, width: usize) {
        if const { WIDTH == LANES } { self.sum_in::<2>(rows, width) } else { self.sum_in::<1>(rows, width) }
    }

    #[inline(always)]
    fn sum_in<const ROWS: usize>(&self, rows: usize, width: usize) {
        // From the right place, this is a mask of the lanes that an overlapping vector has not seen.
        const UNSEEN: [[u32; 16]; 2] = [[0; 16], [u32::MAX; 16]];
        let (simd, long) = (self.simd, VECTORS * WIDTH);
        for first in (0..rows).step_by(ROWS) {
            let (numbers, mut sums) =
                (std::array::from_fn(|row| Ord::min(first + row, rows - 1)), [simd.splat(0); ROWS]);
            for column in (0..width - width % long).step_by(long) {
                let terms = self.tile::<ROWS, VECTORS>(numbers, column).vectors;
                unrolled!(for row in ROWS {
                    let [a, b, c, d, e, f, g, h] = terms[row];
                    let early = simd.add_floats(simd.add_floats(a, b), simd.add_floats(c, d));
                    let late = simd.add_floats(simd.add_floats(e, f), simd.add_floats(g, h));
                    sums[row] = simd.add_floats(sums[row], simd.add_floats(early, late));
                });
            }
            for column in (width - width % long..width).step_by(WIDTH) {
                let start = column.min(width - WIDTH);
                let (terms, unseen) = (
                    self.tile::<ROWS, 1>(numbers, start).vectors,
                    Span::of(&UNSEEN).read(4 * (16 - (column - start)) as isize),
                );
                unrolled!(for row in ROWS {
                    sums[row] = simd.add_floats(sums[row], simd.and(terms[row][0], unseen));
                });
            }
            for (row, lanes) in (first..rows).zip(sums) {
                let total = self.target.row_mut(row, 4);
                total.set(0, total.span().get::<f32>(0) + folds::across_lanes::<WIDTH, f32, Sum>(simd, recast(lanes)));
            }
        }
    }
}

impl fmt::Display for RowChain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.chain, if self.ending == Ending::Sum { " and sum" } else { "" })
    }
}
