//! Panels of weights in their own narrow type. One row widens them in registers; more rows share a slab of `f32`.
//!
//! A panel is a series of blocks. A block of integers starts with a scale and a zero point for each column.

use std::ops::Range;

use oploom_simd::{Simd, Span, SpanMut, Token, unrolled, with_simd};

use super::factors::Single;
use super::panels::PANEL;
use super::strips::{PANEL_AHEAD, Shape, Strip};
use crate::chain::Tile;

/// The vectors of one row's tile. With their scales and zero points, they fill sixteen registers.
const VECTORS: usize = 4;
const ZEROS_START: usize = size_of::<[f32; PANEL]>();
const HEADER_BYTES: usize = ZEROS_START + size_of::<[i16; PANEL]>();

/// How weights are held. Integers are not negative.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Codes {
    F16,
    BF16,
    Bytes,
    /// A byte holds two steps of a column, the first in its low half.
    Nibbles,
}

impl Codes {
    /// A *unit* is one element for each column.
    #[inline(always)]
    pub fn steps_in_unit(self) -> usize {
        if self == Codes::Nibbles { 2 } else { 1 }
    }

    #[inline(always)]
    pub fn has_header(self) -> bool {
        matches!(self, Codes::Bytes | Codes::Nibbles)
    }

    #[inline(always)]
    fn size(self) -> usize {
        if self.has_header() { 1 } else { 2 }
    }
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Narrow {
    pub codes: Codes,
    /// Whether a scaled weight is rounded to `f16`.
    pub rounds: bool,
    /// The steps of a block.
    pub block: usize,
}

/// Evaluates `$body` in code that is compiled for one instruction set and one form of weights.
macro_rules! specialised {
    ($token:expr, $narrow:ident, |$simd:ident| $body:expr) => {
        specialised!(@among $token, $narrow, $simd, $body, F16 false, BF16 false, Bytes false, Bytes true, Nibbles false, Nibbles true)
    };
    (@among $token:expr, $narrow:ident, $simd:ident, $body:expr, $($codes:ident $rounds:literal),*) => {
        match ($narrow.codes, $narrow.rounds) {
            $((Codes::$codes, $rounds) => with_simd!($token, |$simd| {
                let $narrow = Narrow { codes: Codes::$codes, rounds: $rounds, ..$narrow };
                $body
            }),)*
            _ => unreachable!("only scaled weights are rounded"),
        }
    };
}

impl Narrow {
    #[inline(always)]
    fn header_bytes(self) -> usize {
        if self.codes.has_header() { HEADER_BYTES } else { 0 }
    }

    #[inline(always)]
    fn unit_bytes(self) -> usize {
        PANEL * self.codes.size()
    }

    #[inline(always)]
    pub fn block_bytes(self) -> usize {
        self.header_bytes() + self.block / self.codes.steps_in_unit() * self.unit_bytes()
    }

    pub fn panel_bytes(self, steps: usize) -> usize {
        steps / self.block * self.block_bytes()
    }

    pub fn codes_in(self, block: SpanMut<'_>) -> SpanMut<'_> {
        block.part(self.header_bytes() as isize, self.block_bytes() - self.header_bytes())
    }

    pub fn set_scales(block: SpanMut<'_>, scales: [f32; PANEL]) {
        block.write(0, scales);
    }

    pub fn set_zeros(block: SpanMut<'_>, zeros: [i16; PANEL]) {
        block.write(ZEROS_START as isize, zeros);
    }

    /// The scales and the zero points of a vector, from this column of a block on.
    #[inline(always)]
    fn header<S: Simd>(self, simd: S, block: Span<'_>, column: usize) -> [S::Vector; 2] {
        match self.codes.has_header() {
            true => [block.read(4 * column as isize), simd.load_i16(block, (ZEROS_START + 2 * column) as isize)],
            false => [simd.splat(0); 2],
        }
    }

    /// The weights of one step of the unit at this offset.
    #[inline(always)]
    fn widen<S: Simd>(
        self,
        simd: S,
        codes: Span<'_>,
        at: usize,
        step: usize,
        [scales, zeros]: [S::Vector; 2],
    ) -> S::Vector {
        let whole = match self.codes {
            Codes::F16 => return simd.load_f16(codes, at as isize),
            Codes::BF16 => return simd.load_bf16(codes, at as isize),
            Codes::Bytes => simd.load_u8(codes, at as isize),
            Codes::Nibbles if step == 0 => simd.and(simd.load_u8(codes, at as isize), simd.splat(15)),
            Codes::Nibbles => simd.shift_right(simd.load_u8(codes, at as isize), simd.splat(4)),
        };
        let scaled = simd.mul_floats(simd.as_floats(simd.sub(whole, zeros)), scales);
        if self.rounds { simd.rounded_to_f16(scaled) } else { scaled }
    }

    /// Fills a panel of `f32` from some steps of a packed one.
    pub fn expand(self, token: Token, panel: Span<'_>, steps: Range<usize>, slab: SpanMut<'_>) {
        let narrow = self;
        specialised!(token, narrow, |simd| narrow.expand_with::<_, WIDTH>(simd, panel, steps, slab));
    }

    #[inline(always)]
    fn expand_with<S: Simd, const WIDTH: usize>(
        self,
        simd: S,
        panel: Span<'_>,
        steps: Range<usize>,
        slab: SpanMut<'_>,
    ) {
        let (in_unit, mut first) = (self.codes.steps_in_unit(), steps.start);
        let wide_bytes = in_unit * size_of::<[f32; PANEL]>();
        while first < steps.end {
            let block = panel.part((first / self.block * self.block_bytes()) as isize, self.block_bytes());
            let (within, headers) =
                (first % self.block, [self.header(simd, block, 0), self.header(simd, block, PANEL - WIDTH)]);
            let units = (self.block - within).min(steps.end - first) / in_unit;
            let start = self.header_bytes() + within / in_unit * self.unit_bytes();
            let sources = block.parts(start as isize, self.unit_bytes() as isize, units, self.unit_bytes());
            let targets =
                slab.parts(((first - steps.start) * PANEL * 4) as isize, wide_bytes as isize, units, wide_bytes);
            for (source, target) in sources.zip(targets) {
                source.prefetch(PANEL_AHEAD as isize);
                unrolled!(for half in 2 {
                    unrolled!(for step in 2 {
                        if half * WIDTH < PANEL && step < in_unit {
                            let weights =
                                self.widen(simd, source, half * WIDTH * self.codes.size(), step, headers[half]);
                            target.set(step * PANEL / WIDTH + half, weights);
                        }
                    });
                });
                simd.one_turn_at_a_time();
            }
            first += units * in_unit;
        }
    }

    /// The shape of a tile of one row that reads packed panels, if there are enough vectors left for one.
    pub fn one_row(vectors: usize) -> Option<Shape> {
        (vectors >= VECTORS).then_some(Shape { vectors: VECTORS, tall: (run_row, 1), short: run_row })
    }

    /// The sums of a strip's one row.
    #[inline(always)]
    fn sums<S: Simd, const WIDTH: usize>(self, simd: S, strip: &Strip<'_>) -> [S::Vector; VECTORS] {
        let (in_unit, mut sums) = (self.codes.steps_in_unit(), [simd.splat(0); VECTORS]);
        let start = strip.left_start + strip.rows[0][0];
        let left = strip.left.part(start, strip.left.len().saturating_sub(start as usize));
        for (number, steps) in strip.steps.chunks_exact(self.block).enumerate() {
            let (mut blocks, mut headers) = ([Span::EMPTY; VECTORS], [[simd.splat(0); 2]; VECTORS]);
            unrolled!(for vector in VECTORS {
                let start = vector * WIDTH / PANEL * strip.panels.apart + number * self.block_bytes();
                blocks[vector] = strip.panels.span.part(start as isize, self.block_bytes());
                headers[vector] = self.header(simd, blocks[vector], vector * WIDTH % PANEL);
            });
            for (unit, offsets) in steps.chunks_exact(in_unit).enumerate() {
                let start = (self.header_bytes() + unit * self.unit_bytes()) as isize;
                unrolled!(for vector in VECTORS {
                    let (codes, column) = (blocks[vector].part(start, self.unit_bytes()), vector * WIDTH % PANEL);
                    if column == 0 {
                        codes.prefetch(PANEL_AHEAD as isize);
                    }
                    unrolled!(for step in 2 {
                        if step < in_unit {
                            let weights = self.widen(simd, codes, column * self.codes.size(), step, headers[vector]);
                            sums[vector] =
                                simd.mul_add(simd.splat(left.read(offsets[step] as isize)), weights, sums[vector]);
                        }
                    });
                });
                simd.one_turn_at_a_time();
            }
        }
        sums
    }
}

fn run_row(token: Token, strip: &Strip<'_>, _: Range<usize>) {
    let (Some(narrow), mut sums) = (strip.narrow, [0.0f32; VECTORS * PANEL]) else { return };
    let sums = SpanMut::of(&mut sums);
    specialised!(token, narrow, |simd| sums.write(0, narrow.sums::<_, WIDTH>(simd, strip)));
    with_simd!(token, |simd| {
        let tile = Tile { simd, vectors: sums.span().read(0), rows: [0], column: strip.column, tail: strip.tail };
        strip.finish::<_, Single<f32>, 1, VECTORS>(tile, strip.rows);
    });
}
