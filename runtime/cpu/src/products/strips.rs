//! The inner loops of a contraction: tiles of sums that stay in registers while a strip of panels goes by.

use std::ops::Range;

use oploom_simd::{Number, Simd, Span, SpanMut, Stream, Tail, Token, unrolled, with_simd};

use super::factors::Product;
use super::narrow::Narrow;
use super::panels::PANEL;
use crate::chain::{Chain, Finish, Tile};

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

/// Some steps of one panel, or of several side by side, in one batch.
#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    pub left: Span<'a>,
    pub left_start: isize,
    /// Each row's offset in the first factor, and in the result. Spare rows repeat the last, and write its sums again.
    pub rows: &'a [[isize; 2]],
    /// They read within `reach` bytes of a row's start.
    pub steps: &'a [isize],
    pub reach: usize,
    pub is_in_fours: bool,
    pub panels: Span<'a>,
    pub panel_bytes: usize,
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
    if const { P::NEEDS_VNNI } {
        with_simd!(vnni token, |simd| if const { VNNI && is_picked(ROWS, VECTORS, WIDTH) } {
            strip.tiles::<_, P, ROWS, VECTORS>(simd, rows);
        });
    } else {
        with_simd!(token, |simd| if const { is_picked(ROWS, VECTORS, WIDTH) } {
            strip.tiles::<_, P, ROWS, VECTORS>(simd, rows);
        });
    }
}

/// What a step reads of a row of the first factor, in the low bits of a word.
#[inline(always)]
fn left_bits<P: Product>(row: Span<'_>, at: isize) -> u32 {
    match P::LEFT_BYTES {
        1 => row.read::<u8>(at).into(),
        2 => row.read::<u16>(at).into(),
        _ => row.read(at),
    }
}

impl Strip<'_> {
    /// Computes `rows`, `ROWS` at a time.
    #[inline(always)]
    fn tiles<S: Simd, P: Product, const ROWS: usize, const VECTORS: usize>(&self, simd: S, rows: Range<usize>) {
        let (width, size) = (size_of::<S::Vector>() / 4, size_of::<P::Right>());
        let (step_bytes, kept_bytes) = (PANEL * size, size_of::<[S::Vector; VECTORS]>());
        // Spans of one length need only one test of their bounds between them.
        let (mut panels, mut offsets) = ([Span::EMPTY; VECTORS], [simd.splat(0); VECTORS]);
        unrolled!(for vector in VECTORS {
            let start = (vector * width / PANEL * self.panel_bytes + vector * width % PANEL * size) as isize;
            panels[vector] = self.panels.part(start, (self.steps.len() - 1) * step_bytes + width * size);
            if P::HAS_OFFSET {
                offsets[vector] = self.panels.read(start + (self.steps.len() * step_bytes) as isize);
            }
        });
        for first in rows.step_by(ROWS) {
            let (places, numbers): (_, [usize; ROWS]) =
                (&self.rows[first..][..ROWS], std::array::from_fn(|row| first + row));
            let (mut sums, mut lefts) = ([offsets; ROWS], [Span::EMPTY; ROWS]);
            unrolled!(for row in ROWS {
                lefts[row] = self.left.part(self.left_start + places[row][0], self.reach);
            });
            if self.goes_on {
                unrolled!(for row in ROWS {
                    let earlier = self.kept.span().part((numbers[row] * kept_bytes) as isize, kept_bytes);
                    unrolled!(for vector in VECTORS {
                        let earlier = earlier.get(vector);
                        sums[row][vector] = if P::HAS_OFFSET { simd.add(offsets[vector], earlier) } else { earlier };
                    });
                });
            }
            macro_rules! step {
                ($panels:ident[$at:expr], $lefts:ident[$offset:expr]) => {{
                    let mut rights = offsets;
                    unrolled!(for row in ROWS {
                        let left = simd.splat(left_bits::<P>($lefts[row], $offset));
                        unrolled!(for vector in VECTORS {
                            if row == 0 {
                                rights[vector] = P::right(simd, $panels[vector], ($at * step_bytes) as isize);
                            }
                            sums[row][vector] = P::add(simd, sums[row][vector], left, rights[vector]);
                        });
                    });
                    simd.one_turn_at_a_time();
                }};
            }
            if const { S::IS_NATIVE && P::IS_TUNED && ROWS * VECTORS <= 16 } && self.is_in_fours {
                for (at, four) in self.steps.as_chunks::<4>().0.iter().enumerate() {
                    let (mut four_panels, mut four_lefts) = (panels, lefts);
                    unrolled!(for vector in VECTORS {
                        four_panels[vector] =
                            panels[vector].part((4 * at * step_bytes) as isize, 3 * step_bytes + width * size);
                    });
                    // One row uses each weight once, so it waits for memory.
                    if const { ROWS == 1 } {
                        unrolled!(for vector in VECTORS {
                            if vector * width % PANEL == 0 {
                                for line in (0..4 * step_bytes).step_by(64) {
                                    four_panels[vector].prefetch((PANEL_AHEAD + line) as isize);
                                }
                            }
                        });
                    }
                    unrolled!(for row in ROWS {
                        four_lefts[row] = lefts[row].part(four[0], 16);
                    });
                    unrolled!(for next in 4 {
                        step!(four_panels[next], four_lefts[4 * next as isize]);
                    });
                }
            } else {
                for (at, &offset) in self.steps.iter().enumerate() {
                    step!(panels[at], lefts[offset]);
                }
            }
            let tile = Tile { simd, vectors: sums, rows: numbers, column: self.column, tail: self.tail };
            self.finish::<S, P, ROWS, VECTORS>(tile, places);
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
        // Most sums are of floats, or of the quickest integers.
        if const { P::IS_FLOAT } {
            finish.run::<S, true, true, ROWS, VECTORS>(tile, starts);
        } else if const { P::IS_TUNED && (P::NEEDS_VNNI || size_of::<S::Vector>() == 32) } {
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
        let left = strip.left.part(strip.left_start + strip.rows[row][0], strip.reach);
        let mut sums: [T; PANEL] = if strip.goes_on { strip.kept.span().get(row) } else { [T::from_i32(0); PANEL] };
        for (at, &offset) in strip.steps.iter().enumerate() {
            let (left, rights): (T, [T; PANEL]) = (left.read(offset), strip.panels.get(at));
            sums = std::array::from_fn(|lane| T::mul_add::<FMA>(left, rights[lane], sums[lane]));
            simd.one_turn_at_a_time();
        }
        strip.kept.set(row, sums);
    });
}
