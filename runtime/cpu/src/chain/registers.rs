//! Applies a chain to a tile of vectors.

use oploom_simd::{Simd, Span, SpanMut, Stream, Tail, unrolled};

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
pub(super) struct Scales<V> {
    multipliers: [V; 2],
    roundings: [V; 2],
    /// What negative products are rounded by.
    other_roundings: [V; 2],
    /// Up to 32 places, which leave each result in its own half of a long; and then the other places.
    first_shifts: [V; 2],
    last_shift: V,
}

/// Puts a function of each vector `x` of a tile in its place.
macro_rules! each_vector {
    ($tile:ident, |$simd:ident, $x:ident| $new:expr) => {
        unrolled!(for row in ROWS {
            unrolled!(for column in COLUMNS {
                let ($simd, $x) = ($tile.simd, $tile.vectors[row][column]);
                $tile.vectors[row][column] = $new;
            });
        })
    };
}

/// Methods that combine each vector `x` with the operand's `y`: as floats, or else as integers.
macro_rules! with_operand {
    ($simd:ident, $x:ident, $y:ident: $($name:ident: $float:expr, $integer:expr;)*) => {$(
        #[inline(always)]
        fn $name<const IS_FLOAT: bool>(&mut self, operand: Operand, streams: &[Stream<'_>]) {
            let $simd = self.simd;
            if const { ROWS == 1 && S::IS_NATIVE }
                && let Operand::Stream(at) = operand
                && streams[at].step != 0
            {
                // On a path of its own, each load is part of the instruction that uses it.
                let row = self.row_of(&streams[at], 0);
                unrolled!(for column in COLUMNS {
                    let ($x, $y) = (self.vectors[0][column], self.load(row, column));
                    self.vectors[0][column] = if IS_FLOAT { $float } else { $integer };
                });
                return;
            }
            let mut others = self.fetch(operand, streams);
            let varying = match operand {
                Operand::Stream(at) if const { ROWS > 1 } => Some(&streams[at]).filter(|each| !each.has_one_row()),
                _ => None,
            };
            unrolled!(for row in ROWS {
                if let Some(stream) = varying.filter(|_| row > 0) {
                    others = self.fetch_row(stream, row);
                }
                unrolled!(for column in COLUMNS {
                    let ($x, $y) = (self.vectors[row][column], others[column]);
                    self.vectors[row][column] = if IS_FLOAT { $float } else { $integer };
                });
            });
        }
    )*};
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

    /// The elements of an operand that go with one row, if it varies along that.
    #[inline(always)]
    fn row_of<'a>(&self, stream: &Stream<'a>, row: usize) -> Span<'a> {
        stream.region.span().part(stream.row_start(self.rows[row]) + 4 * self.column as isize, 4 * self.width())
    }

    #[inline(always)]
    fn load(&self, row: Span<'_>, column: usize) -> S::Vector {
        self.simd.load(row, (column * Self::SIZE) as isize, self.tail_of(column))
    }

    /// An operand's vectors in one row.
    #[inline(always)]
    fn fetch_row(&self, stream: &Stream<'_>, row: usize) -> [S::Vector; COLUMNS] {
        if stream.step == 0 {
            return [self.simd.splat(stream.region.span().read(stream.row_start(self.rows[row]))); COLUMNS];
        }
        let (row, mut vectors) = (self.row_of(stream, row), [self.simd.splat(0); COLUMNS]);
        unrolled!(for column in COLUMNS {
            vectors[column] = self.load(row, column);
        });
        vectors
    }

    /// Those of the first row.
    #[inline(always)]
    pub(super) fn fetch(&self, operand: Operand, streams: &[Stream<'_>]) -> [S::Vector; COLUMNS] {
        match operand {
            Operand::Constant(bits) => [self.simd.splat(bits); COLUMNS],
            Operand::Stream(at) => self.fetch_row(&streams[at], 0),
        }
    }

    /// A copy, vector by vector. Lending the tile itself would keep it in memory.
    #[inline(always)]
    pub fn copied(&self) -> Self {
        let mut copy = Tile { vectors: [[self.simd.splat(0); COLUMNS]; ROWS], ..*self };
        unrolled!(for row in ROWS {
            unrolled!(for column in COLUMNS {
                copy.vectors[row][column] = self.vectors[row][column];
            });
        });
        copy
    }

    /// Applies the chain, whose lanes start as floats if `IS_FLOAT`.
    ///
    /// Primitives that come in the usual order run as a straight line. The rest go through memory to a loop that all
    /// tiles of this shape share: a copy of that in every caller would be slower, and take minutes to compile.
    #[inline(always)]
    pub fn apply<const IS_FLOAT: bool>(&mut self, chain: &Chain, streams: &[Stream<'_>]) {
        let (mut rest, mut is_float) = (&chain.primitives[..], IS_FLOAT);
        macro_rules! if_next {
            ($is_usual:expr, $pattern:pat => $apply:expr) => {
                if const { S::IS_NATIVE && $is_usual }
                    && let &[$pattern, ref later @ ..] = rest
                {
                    rest = later;
                    $apply;
                }
            };
        }
        if_next!(IS_FLOAT && ROWS <= 2, Primitive::Subtract(operand) => self.subtract::<IS_FLOAT>(operand, streams));
        if_next!(IS_FLOAT && ROWS == 1, Primitive::Divide(operand) => self.divide::<IS_FLOAT>(operand, streams));
        if_next!(IS_FLOAT, Primitive::Multiply(operand) => self.multiply::<IS_FLOAT>(operand, streams));
        if_next!(IS_FLOAT && ROWS == 1, Primitive::RoundEven => self.round_even());
        if_next!(true, Primitive::Add(operand) => self.add::<IS_FLOAT>(operand, streams));
        if_next!(IS_FLOAT, Primitive::Add(operand) => self.add::<IS_FLOAT>(operand, streams));
        if_next!(!IS_FLOAT, Primitive::Scale(scaling @ Scaling { has_long_shifts: true, .. }) => {
            self.scale_by_long_shifts(scaling, streams)
        });
        if_next!(true, Primitive::Clamp { low, high, offset } => self.clamp::<IS_FLOAT>([low, high, offset]));
        if_next!(IS_FLOAT && ROWS == 1, Primitive::ToInteger { low, high } => {
            self.make_integers([low, high]);
            is_float = false;
        });
        if_next!(!IS_FLOAT, Primitive::ToFloat => {
            self.make_floats();
            is_float = true;
        });
        if !rest.is_empty() {
            let mut copy = self.copied();
            while !rest.is_empty() {
                rest = if is_float {
                    copy.apply_each::<true>(rest, streams)
                } else {
                    copy.apply_each::<false>(rest, streams)
                };
                is_float = !is_float;
            }
            *self = copy.copied();
        }
    }

    /// Applies primitives until one has changed the type of the lanes. Returns those that are left.
    #[inline(never)]
    fn apply_each<'p, const IS_FLOAT: bool>(
        &mut self,
        mut primitives: &'p [Primitive],
        streams: &[Stream<'_>],
    ) -> &'p [Primitive] {
        self.simd.enter(
            #[inline(always)]
            || {
                let mut tile = self.copied();
                while let Some(&primitive) = primitives.split_off_first() {
                    tile.apply_one::<IS_FLOAT>(primitive, streams);
                    if matches!(primitive, Primitive::ToFloat | Primitive::ToInteger { .. }) {
                        break;
                    }
                }
                *self = tile.copied();
                primitives
            },
        )
    }

    #[inline(always)]
    fn apply_one<const IS_FLOAT: bool>(&mut self, primitive: Primitive, streams: &[Stream<'_>]) {
        match primitive {
            Primitive::Add(operand) => self.add::<IS_FLOAT>(operand, streams),
            Primitive::Subtract(operand) => self.subtract::<IS_FLOAT>(operand, streams),
            Primitive::SubtractFrom(operand) => self.subtract_from::<IS_FLOAT>(operand, streams),
            Primitive::Multiply(operand) => self.multiply::<IS_FLOAT>(operand, streams),
            Primitive::Square => self.square::<IS_FLOAT>(),
            Primitive::Clamp { low, high, offset } => self.clamp::<IS_FLOAT>([low, high, offset]),
            Primitive::Divide(operand) if const { IS_FLOAT } => self.divide::<IS_FLOAT>(operand, streams),
            Primitive::RoundEven if const { IS_FLOAT } => self.round_even(),
            Primitive::ToInteger { low, high } if const { IS_FLOAT } => self.make_integers([low, high]),
            Primitive::ToFloat if const { !IS_FLOAT } => self.make_floats(),
            Primitive::Scale(scaling) if const { !IS_FLOAT } => match scaling.has_long_shifts {
                true => self.scale_by_long_shifts(scaling, streams),
                false => self.scale::<false, true>(scaling, streams),
            },
            _ => {}
        }
    }

    with_operand! { simd, x, y:
        add: simd.add_floats(x, y), simd.add(x, y);
        subtract: simd.sub_floats(x, y), simd.sub(x, y);
        subtract_from: simd.sub_floats(y, x), simd.sub(y, x);
        multiply: simd.mul_floats(x, y), simd.mul(x, y);
        divide: simd.div_floats(x, y), x;
    }

    #[inline(always)]
    fn square<const IS_FLOAT: bool>(&mut self) {
        each_vector!(self, |simd, x| if IS_FLOAT { simd.mul_floats(x, x) } else { simd.mul(x, x) });
    }

    #[inline(always)]
    fn round_even(&mut self) {
        each_vector!(self, |simd, x| simd.round_even(x));
    }

    #[inline(always)]
    fn make_floats(&mut self) {
        each_vector!(self, |simd, x| simd.as_floats(x));
    }

    #[inline(always)]
    fn make_integers(&mut self, [low, high]: [u32; 2]) {
        let (low, high) = (self.simd.splat(low), self.simd.splat(high));
        each_vector!(self, |simd, x| simd.as_integers(simd.lesser(high, simd.greater(low, x))));
    }

    #[inline(always)]
    pub(super) fn clamp<const IS_FLOAT: bool>(&mut self, [low, high, offset]: [u32; 3]) {
        let (low, high, offset) = (self.simd.splat(low), self.simd.splat(high), self.simd.splat(offset));
        each_vector!(self, |simd, x| match IS_FLOAT {
            true => simd.add_floats(simd.lesser(high, simd.greater(low, x)), offset),
            false => simd.min(simd.max(simd.add(x, offset), low), high),
        });
    }

    #[inline(always)]
    fn scale_by_long_shifts(&mut self, scaling: Scaling, streams: &[Stream<'_>]) {
        match scaling.follows_sign {
            true => self.scale::<true, true>(scaling, streams),
            false => self.scale::<true, false>(scaling, streams),
        }
    }

    #[inline(always)]
    pub(super) fn scales<const LONG: bool>(
        &self,
        scaling: Scaling,
        multiplier: S::Vector,
        shift: S::Vector,
    ) -> Scales<S::Vector> {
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
        let varies = varies(scaling.multiplier) || varies(scaling.shift);
        let (multipliers, shifts) = (self.fetch(scaling.multiplier, streams), self.fetch(scaling.shift, streams));
        let mut scales = self.scales::<LONG>(scaling, multipliers[0], shifts[0]);
        unrolled!(for column in COLUMNS {
            if column > 0 && varies {
                scales = self.scales::<LONG>(scaling, multipliers[column], shifts[column]);
            }
            self.scale_column::<LONG, FOLLOWS_SIGN>(column, &scales);
        });
    }

    #[inline(always)]
    pub(super) fn scale_column<const LONG: bool, const FOLLOWS_SIGN: bool>(
        &mut self,
        column: usize,
        scales: &Scales<S::Vector>,
    ) {
        let simd = self.simd;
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
    }

    /// Stores each lane as `size` bytes, which hold it. `starts` has the offset of each row's first.
    #[inline(always)]
    pub fn store<const IS_WORDS: bool>(&self, target: SpanMut<'_>, starts: [isize; ROWS], size: usize) {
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
            1 if const { !IS_WORDS } => by!(store_bytes, 1),
            2 if const { !IS_WORDS && COLUMNS.is_multiple_of(2) } => unrolled!(for row in ROWS {
                let place = target.part(starts[row], self.width() * 2);
                unrolled!(for column in COLUMNS {
                    if column % 2 == 1 {
                        let pair = [self.vectors[row][column - 1], self.vectors[row][column]];
                        let at = ((column - 1) * Self::SIZE / 2) as isize;
                        self.simd.store_two_halves(place, at, self.tail_of(column), pair);
                    }
                });
            }),
            2 if const { !IS_WORDS && !COLUMNS.is_multiple_of(2) } => by!(store_halves, 2),
            _ => by!(store, 4),
        }
    }
}
