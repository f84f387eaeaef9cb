//! The inner loops of a contraction: tiles of sums that stay in registers while a strip of panels goes by.

use std::ops::Range;

use oploom_simd::{Number, Simd, Span, SpanMut, Steps, Stream, Tail, Token, unrolled, with_simd};

use super::factors::Product;
use super::narrow::Narrow;
use super::panels::PANEL;
use crate::chain::{Chain, Finish, Held, Tile};

/// The rows of a tile that is only a fallback, or that ends a strip.
pub(super) const SHORT_ROWS: usize = 4;

/// How many bytes ahead a panel is fetched.
pub(super) const PANEL_AHEAD: usize = 512;

/// The most rows of any tile.
pub(super) const TALLEST: usize = 8;

/// Computes a range of a strip's rows.
pub(super) type Code = fn(Token, &Strip<'_>, Range<usize>);

/// The code for a strip of some vectors.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub vectors: usize,
    /// Tiles of the most rows that the registers hold, and their number of rows.
    pub tall: (Code, usize),
    /// Tiles of [`SHORT_ROWS`].
    pub short: Code,
}

/// The widest shape for a token, given the vectors that are left and whether there is only one row.
pub(super) type Shapes = fn(Token, usize, bool) -> Shape;

/// Where a strip's second factor is. Distances are in bytes.
#[derive(Clone, Copy)]
pub(super) struct Panels<'a> {
    pub span: Span<'a>,
    /// From one panel to the next, and from one step of a panel to the next.
    pub apart: usize,
    pub step: usize,
    /// Where a panel has its share of the first factor's offset, unless earlier steps have added that.
    pub share: Option<usize>,
    pub ahead: Ahead<'a>,
}

/// What the next strip reads. Tiles fetch it as they compute, so that memory is never idle.
#[derive(Clone, Copy)]
pub(super) struct Ahead<'a> {
    /// It may lie outside this.
    pub span: Span<'a>,
    pub start: usize,
    /// From one panel to the next.
    pub apart: usize,
    /// How far a tile gets at each step.
    pub pace: usize,
    /// Whether each tile goes on where the one before it stopped. If not, the first tiles fetch it all.
    pub is_shared: bool,
}

/// Some steps of one panel, or of several side by side, in one batch.
#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    pub left: Span<'a>,
    pub left_start: isize,
    /// Each row's offset in the first factor, and in the result. Spare rows repeat the last, and write its sums again.
    pub rows: &'a [[isize; 2]],
    /// Each step's distance from a row's start.
    pub steps: Steps<'a>,
    pub panels: Panels<'a>,
    /// The rows of a tall tile.
    pub tile_rows: usize,
    /// How they hold their weights, if not as the tiles of [`shapes`] take them.
    pub narrow: Option<Narrow>,
    /// Room for every row's sums.
    pub kept: SpanMut<'a>,
    /// Whether that holds the sums of earlier steps, and whether the new sums go there and not to the result.
    pub goes_on: bool,
    pub keeps: bool,
    pub result: SpanMut<'a>,
    pub result_start: isize,
    pub result_size: usize,
    /// Its first column, and the lanes of its last vector.
    pub column: usize,
    pub tail: Tail,
    pub chain: Option<&'a Chain>,
    pub operands: &'a [Stream<'a>],
}

/// A tile's sums take three quarters of the registers. One row needs more vectors to keep the multipliers busy.
pub(super) fn shapes<P: Product>(token: Token, vectors: usize, is_one_row: bool) -> Shape {
    macro_rules! shape {
        ($tall:literal, $short:literal, $vectors:literal) => {
            Shape { vectors: $vectors, tall: (run::<P, $tall, $vectors>, $tall), short: run::<P, $short, $vectors> }
        };
    }
    let is_wide = token.width() == PANEL;
    if const { !P::IS_TUNED } {
        return if is_wide || vectors == 1 { shape!(4, 4, 1) } else { shape!(4, 4, 2) };
    }
    match (vectors, is_one_row) {
        (8.., true) => shape!(1, 1, 8),
        (4.., true) => shape!(1, 1, 4),
        (2.., true) => shape!(1, 1, 2),
        (_, true) => shape!(1, 1, 1),
        (4.., _) if is_wide => shape!(6, 4, 4),
        (2.., _) if is_wide => shape!(8, 4, 2),
        (2.., _) => shape!(6, 4, 2),
        _ => shape!(8, 4, 1),
    }
}

/// Whether [`shapes`] picks this tile for vectors of this width. The others are not compiled.
const fn is_picked(rows: usize, vectors: usize, width: usize) -> bool {
    match (rows, vectors) {
        (4.., 4) | (8, 2) => width == PANEL,
        (6, 2) => width < PANEL,
        _ => true,
    }
}

fn run<P: Product, const ROWS: usize, const VECTORS: usize>(token: Token, strip: &Strip<'_>, rows: Range<usize>) {
    if const { P::IS_OF_BYTES } {
        with_simd!(bytes token, |simd| if const { BYTES && is_picked(ROWS, VECTORS, WIDTH) } {
            strip.tiles::<_, P, ROWS, VECTORS>(simd, rows);
        });
    } else {
        with_simd!(token, |simd| if const { is_picked(ROWS, VECTORS, WIDTH) } {
            strip.tiles::<_, P, ROWS, VECTORS>(simd, rows);
        });
    }
}

/// Whether its epilogues are worth code of their own. Most sums are of floats, or of the quickest integers.
const fn is_hot<S: Simd, P: Product>() -> bool {
    P::IS_FLOAT || (P::IS_TUNED && (P::IS_OF_BYTES || size_of::<S::Vector>() == 32))
}

/// What a step reads of a row of the first factor, in the low bits of a word.
#[inline(always)]
fn left_bits<P: Product>(row: Span<'_>) -> u32 {
    match P::LEFT_BYTES {
        1 => row.read::<u8>(0).into(),
        2 => row.read::<u16>(0).into(),
        _ => row.read(0),
    }
}

impl Strip<'_> {
    /// Computes `rows`, `ROWS` at a time.
    #[inline(always)]
    fn tiles<S: Simd, P: Product, const ROWS: usize, const VECTORS: usize>(&self, simd: S, rows: Range<usize>) {
        let (width, size) = (size_of::<S::Vector>() / 4, size_of::<P::Right>());
        let Panels { span: panels, apart, step, share, ahead } = self.panels;
        // A store could be to anything, so what is copied here need not be read and checked again for each tile.
        let Strip { left, left_start, rows: all_rows, steps: distances, .. } = *self;
        let kept_bytes = size_of::<[S::Vector; VECTORS]>();
        // A factor that is read as it lies may end with its last column.
        let tail = if P::IS_AS_IT_LIES { self.tail } else { Tail::WHOLE };
        let (mut columns, mut offsets) = ([(0, 0); VECTORS], [simd.splat(0); VECTORS]);
        unrolled!(for vector in VECTORS {
            let start = (vector * width / PANEL * apart + vector * width % PANEL * size) as isize;
            columns[vector] = (start, size * if vector + 1 == VECTORS { simd.lanes_in(tail) } else { width });
            if let Some(share) = share.filter(|_| P::HAS_OFFSET) {
                offsets[vector] = panels.read(share as isize + start);
            }
        });
        let held = match self.chain {
            Some(chain) if const { is_hot::<S, P>() && S::IS_NATIVE && ROWS > SHORT_ROWS } && !self.keeps => {
                Held::of(simd, chain, self.operands, self.column, self.tail, P::IS_FLOAT)
            }
            _ => None,
        };
        let Strip { result, result_start, result_size, .. } = *self;
        let pairs = (VECTORS * width).div_ceil(2 * PANEL);
        let first_tile = if rows.start == 0 { 0 } else { rows.start / self.tile_rows };
        for (tile, first) in (first_tile..).zip(rows.step_by(ROWS)) {
            let (places, numbers): (_, [usize; ROWS]) =
                (&all_rows[first..][..ROWS], std::array::from_fn(|row| first + row));
            let (mut sums, mut starts) = ([offsets; ROWS], [0; ROWS]);
            unrolled!(for row in ROWS {
                starts[row] = left_start + places[row][0];
            });
            let steps = left.walk(starts, P::LEFT_BYTES, distances).beside(panels, columns, step);
            if self.goes_on {
                unrolled!(for row in ROWS {
                    let earlier = self.kept.span().part((numbers[row] * kept_bytes) as isize, kept_bytes);
                    unrolled!(for vector in VECTORS {
                        let earlier = earlier.get(vector);
                        sums[row][vector] = if P::HAS_OFFSET { simd.add(offsets[vector], earlier) } else { earlier };
                    });
                });
            }
            // Each tile fetches a stretch of two panels.
            let pace = if ahead.is_shared || tile < pairs { ahead.pace } else { 0 };
            let mut fetched = ahead.start + tile % pairs * 2 * ahead.apart + tile / pairs * pace * distances.len();
            for (lefts, places) in steps {
                let mut rights = offsets;
                unrolled!(for row in ROWS {
                    let left = simd.splat(left_bits::<P>(lefts[row]));
                    unrolled!(for vector in VECTORS {
                        if row == 0 {
                            rights[vector] = match P::IS_AS_IT_LIES && vector + 1 == VECTORS {
                                true => simd.load(places[vector], 0, tail),
                                false => P::right(simd, places[vector], 0),
                            };
                        }
                        sums[row][vector] = simd.in_order(P::add(simd, sums[row][vector], left, rights[vector]));
                        // One row uses each weight once, so it waits for memory.
                        if ROWS == 1 && vector * width % PANEL == 0 {
                            places[vector].prefetch(PANEL_AHEAD as isize);
                        }
                    });
                });
                if const { ROWS > 1 && VECTORS > 1 } {
                    ahead.span.prefetch_far(fetched as isize);
                    if VECTORS * width > PANEL {
                        ahead.span.prefetch_far((fetched + ahead.apart) as isize);
                    }
                    fetched += pace;
                }
                simd.one_turn_at_a_time();
            }
            let mut tile = Tile { simd, vectors: sums, rows: numbers, column: self.column, tail: self.tail };
            if let Some(held) = &held {
                unrolled!(for row in ROWS {
                    starts[row] = result_start + places[row][1];
                });
                if const { P::IS_FLOAT } {
                    held.apply::<true, ROWS>(&mut tile);
                    tile.store::<true>(result, starts, result_size);
                } else {
                    held.apply::<false, ROWS>(&mut tile);
                    tile.store::<false>(result, starts, result_size);
                }
            } else {
                self.finish::<S, P, ROWS, VECTORS>(tile, places);
            }
        }
    }

    #[inline(always)]
    pub fn finish<S: Simd, P: Product, const ROWS: usize, const VECTORS: usize>(
        &self,
        mut tile: Tile<S, ROWS, VECTORS>,
        places: &[[isize; 2]],
    ) {
        let mut finish =
            Finish { chain: self.chain, streams: self.operands, target: self.result, size: self.result_size };
        if self.keeps {
            (finish, tile.tail) = (Finish { chain: None, target: self.kept, size: 4, ..finish }, Tail::WHOLE);
        }
        let (mut starts, kept_bytes) = ([0; ROWS], size_of::<[S::Vector; VECTORS]>());
        unrolled!(for row in ROWS {
            let number = tile.rows[row];
            starts[row] = if self.keeps { (number * kept_bytes) as isize } else { self.result_start + places[row][1] };
        });
        if const { P::IS_FLOAT } {
            finish.run::<S, true, true, ROWS, VECTORS>(tile, starts);
        } else if const { is_hot::<S, P>() } {
            finish.run::<S, false, true, ROWS, VECTORS>(tile, starts);
        } else {
            finish.run::<S, false, false, ROWS, VECTORS>(tile, starts);
        }
    }
}

/// The one shape for sums of 64 bits. It takes a whole panel, and always keeps its sums.
pub(super) fn long_shapes<T: Number>(token: Token, _: usize, _: bool) -> Shape {
    Shape { vectors: PANEL / token.width(), tall: (run_longs::<T>, SHORT_ROWS), short: run_longs::<T> }
}

fn run_longs<T: Number>(token: Token, strip: &Strip<'_>, rows: Range<usize>) {
    with_simd!(token, |simd| for row in rows {
        let lefts = strip.left.walk([strip.left_start + strip.rows[row][0]], size_of::<T>(), strip.steps);
        let mut sums: [T; PANEL] = if strip.goes_on { strip.kept.span().get(row) } else { [T::from_i32(0); PANEL] };
        for (at, [left]) in lefts.enumerate() {
            let (left, rights): (T, [T; PANEL]) = (left.read(0), strip.panels.span.get(at));
            sums = std::array::from_fn(|lane| T::mul_add::<FMA>(left, rights[lane], sums[lane]));
            simd.one_turn_at_a_time();
        }
        strip.kept.set(row, sums);
    });
}
