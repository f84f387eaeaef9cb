//! Applies a chain to a tile of vectors.

use oploom_simd::{Simd, SpanMut, Stream, Tail, unrolled};

use super::{Chain, Operand, Primitive, Scaling};

/// `ROWS` rows of `COLUMNS` vectors, and where their operands are.
pub(crate) struct Tile<S: Simd, const ROWS: usize, const COLUMNS: usize> {
    pub simd: S,
    pub vectors: [[S::Vector; COLUMNS]; ROWS],
    /// The row of the operands that each row goes with.
    pub rows: [usize; ROWS],
    /// The element of their rows that the first vector starts at.
    pub column: usize,
    /// The lanes of the last vector of each row.
    pub tail: Tail,
}

/// What a scaling needs for one vector. A pair holds the even lanes and the odd ones, as longs.
#[derive(Clone, Copy)]
struct Scales<V> {
    multipliers: [V; 2],
    roundings: [V; 2],
    /// What negative products are rounded by.
    other_roundings: [V; 2],
    /// Up to 32 places, which leave each result in its own half of a long; and then the other places.
    first_shifts: [V; 2],
    last_shift: V,
}

impl<S: Simd, const ROWS: usize, const COLUMNS: usize> Tile<S, ROWS, COLUMNS> {
    const SIZE: usize = size_of::<S::Vector>();

    #[inline(always)]
    fn tail_of(&self, column: usize) -> Tail {
        if column + 1 == COLUMNS { self.tail } else { Tail::WHOLE }
    }

    /// The elements of one of its rows.
    #[inline(always)]
    fn width(&self) -> usize {
        (COLUMNS - 1) * Self::SIZE / 4 + self.simd.lanes_in(self.tail)
    }

    /// An operand's vectors in one row.
    #[inline(always)]
    fn fetch_row(&self, stream: &Stream<'_>, row: usize) -> [S::Vector; COLUMNS] {
        let (span, start) = (stream.region.span(), stream.row_start(self.rows[row]));
        if stream.step == 0 {
            return [self.simd.splat(span.read(start)); COLUMNS];
        }
        let (row, mut vectors) =
            (span.part(start + 4 * self.column as isize, 4 * self.width()), [self.simd.splat(0); COLUMNS]);
        unrolled!(for column in COLUMNS {
            vectors[column] = self.simd.load(row, (column * Self::SIZE) as isize, self.tail_of(column));
        });
        vectors
    }

    /// Those of the first row.
    #[inline(always)]
    fn fetch(&self, operand: Operand, streams: &[Stream<'_>]) -> [S::Vector; COLUMNS] {
        match operand {
            Operand::Constant(bits) => [self.simd.splat(bits); COLUMNS],
            Operand::Stream(at) => self.fetch_row(&streams[at], 0),
        }
    }

    /// Applies the chain, whose lanes are floats if `IS_FLOAT`.
    #[inline(always)]
    pub fn apply<const IS_FLOAT: bool>(&mut self, chain: &Chain, streams: &[Stream<'_>]) {
        let simd = self.simd;
        macro_rules! each {
            (|$x:ident| $result:expr) => {
                unrolled!(for row in ROWS {
                    unrolled!(for column in COLUMNS {
                        let $x = self.vectors[row][column];
                        self.vectors[row][column] = $result;
                    });
                })
            };
        }
        macro_rules! with {
            ($operand:ident, |$x:ident, $y:ident| $float:expr, $integer:expr) => {{
                let (mut others, varying) = match $operand {
                    Operand::Constant(bits) => ([simd.splat(bits); COLUMNS], None),
                    Operand::Stream(at) => {
                        (self.fetch_row(&streams[at], 0), Some(&streams[at]).filter(|each| !each.has_one_row()))
                    }
                };
                unrolled!(for row in ROWS {
                    if let Some(stream) = varying.filter(|_| row > 0) {
                        others = self.fetch_row(stream, row);
                    }
                    unrolled!(for column in COLUMNS {
                        let ($x, $y) = (self.vectors[row][column], others[column]);
                        self.vectors[row][column] = if IS_FLOAT { $float } else { $integer };
                    });
                })
            }};
        }
        for primitive in &chain.primitives {
            match *primitive {
                Primitive::Add(operand) => with!(operand, |x, y| simd.add_floats(x, y), simd.add(x, y)),
                Primitive::Subtract(operand) => with!(operand, |x, y| simd.sub_floats(x, y), simd.sub(x, y)),
                Primitive::SubtractFrom(operand) => with!(operand, |x, y| simd.sub_floats(y, x), simd.sub(y, x)),
                Primitive::Multiply(operand) => with!(operand, |x, y| simd.mul_floats(x, y), simd.mul(x, y)),
                Primitive::Divide(operand) if IS_FLOAT => with!(operand, |x, y| simd.div_floats(x, y), x),
                Primitive::Square => each!(|x| if IS_FLOAT { simd.mul_floats(x, x) } else { simd.mul(x, x) }),
                Primitive::Clamp { low, high, offset } => {
                    let (low, high, offset) = (simd.splat(low), simd.splat(high), simd.splat(offset));
                    each!(|x| match IS_FLOAT {
                        true => simd.add_floats(simd.lesser(high, simd.greater(low, x)), offset),
                        false => simd.min(simd.max(simd.add(x, offset), low), high),
                    });
                }
                Primitive::Scale(scaling) if !IS_FLOAT => match (scaling.has_long_shifts, scaling.follows_sign) {
                    (true, false) => self.scale::<true, false>(scaling, streams),
                    (true, true) => self.scale::<true, true>(scaling, streams),
                    (false, _) => self.scale::<false, true>(scaling, streams),
                },
                Primitive::Divide(_) | Primitive::Scale(_) => {}
            }
        }
    }

    #[inline(always)]
    fn scales<const LONG: bool>(&self, scaling: Scaling, multiplier: S::Vector, shift: S::Vector) -> Scales<S::Vector> {
        let simd = self.simd;
        let (low_halves, thirty_two) = (simd.splat_long(u32::MAX.into()), simd.splat_long(32));
        macro_rules! as_longs {
            ($lanes:expr) => {
                [simd.and($lanes, low_halves), simd.shift_longs_right($lanes, thirty_two)]
            };
        }
        let nudge = i64::from(scaling.rounds_twice) << 30;
        let mut nudges = [simd.splat_long(nudge); 2];
        if !LONG {
            let is_long = simd.shift_right(simd.sub(simd.splat(31), shift), simd.splat(31));
            nudges = as_longs!(simd.and(is_long, simd.splat(nudge as u32)));
        }
        let (places, first) = (
            as_longs!(simd.sub(shift, simd.splat(1))),
            if LONG { simd.splat(32) } else { simd.min(shift, simd.splat(32)) },
        );
        let (mut roundings, mut other_roundings) = (nudges, nudges);
        unrolled!(for half in 2 {
            let tie = simd.shift_longs_left(simd.splat_long(1), places[half]);
            let negated = simd.even_products(nudges[half], simd.splat(u32::MAX));
            roundings[half] = simd.add_longs(tie, nudges[half]);
            other_roundings[half] = simd.add_longs(tie, if LONG { simd.splat_long(-nudge) } else { negated });
        });
        Scales {
            multipliers: [multiplier, simd.odd_lanes(multiplier)],
            roundings,
            other_roundings,
            first_shifts: [as_longs!(first)[0], as_longs!(simd.sub(simd.splat(32), first))[1]],
            last_shift: simd.sub(shift, first),
        }
    }

    /// Its operands are the same for each row.
    #[inline(always)]
    fn scale<const LONG: bool, const FOLLOWS_SIGN: bool>(&mut self, scaling: Scaling, streams: &[Stream<'_>]) {
        let varies = |operand: Operand| matches!(operand, Operand::Stream(at) if streams[at].step != 0);
        let (simd, varies) = (self.simd, varies(scaling.multiplier) || varies(scaling.shift));
        let (multipliers, shifts) = (self.fetch(scaling.multiplier, streams), self.fetch(scaling.shift, streams));
        let mut scales = self.scales::<LONG>(scaling, multipliers[0], shifts[0]);
        unrolled!(for column in COLUMNS {
            if column > 0 && varies {
                scales = self.scales::<LONG>(scaling, multipliers[column], shifts[column]);
            }
            unrolled!(for row in ROWS {
                let values = self.vectors[row][column];
                let mut sums = [values, simd.odd_lanes(values)];
                unrolled!(for half in 2 {
                    let product = simd.even_products(sums[half], scales.multipliers[half]);
                    sums[half] = match FOLLOWS_SIGN {
                        true => simd.add_by_sign(product, scales.other_roundings[half], scales.roundings[half]),
                        false => simd.add_longs(product, scales.roundings[half]),
                    };
                });
                let shifted = match LONG {
                    true => simd.high_halves(sums[0], sums[1]),
                    false => simd.interleave(
                        simd.shift_longs_right(sums[0], scales.first_shifts[0]),
                        simd.shift_longs_left(sums[1], scales.first_shifts[1]),
                    ),
                };
                self.vectors[row][column] = simd.shift_right(shifted, scales.last_shift);
            });
        });
    }

    /// Stores the low `size` bytes of each lane. `starts` has the offset of each row's first.
    #[inline(always)]
    pub fn store<const IS_FLOAT: bool>(&self, target: SpanMut<'_>, starts: [isize; ROWS], size: usize) {
        macro_rules! by {
            ($store:ident, $size:literal) => {
                unrolled!(for row in ROWS {
                    let place = target.part(starts[row], self.width() * $size);
                    unrolled!(for column in COLUMNS {
                        let at = (column * Self::SIZE / 4 * $size) as isize;
                        self.simd.$store(place, at, self.tail_of(column), self.vectors[row][column]);
                    });
                })
            };
        }
        match size {
            1 if !IS_FLOAT => by!(store_bytes, 1),
            2 if !IS_FLOAT => by!(store_halves, 2),
            _ => by!(store, 4),
        }
    }
}
