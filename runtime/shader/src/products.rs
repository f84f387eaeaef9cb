//! Sums of products  in one invocation's registers: each factor is fetched once for a tile.

use std::collections::HashMap;

use oploom_ir::{DType, Func};
use rspirv::dr::Operand;
use spirv::{Capability, Op, PackedVectorFormat};

use crate::arithmetic::{Held, carrier};
use crate::builder::{Builder, Id, Type, WORD};
use crate::points::{EACH_BYTE, Point, packed_bytes};
use crate::position::Position;
use crate::scope::{Lowering, Scope};
use crate::tiling::{Bytes, Factors, Offsets, joined};
use oploom_loops::Interval;

impl Builder {
    /// The sum of the products of two words' bytes. Each word comes with whether its bytes are signed.
    pub fn dot(&self, [a, b]: [(Id, bool); 2]) -> Id {
        self.require(Capability::DotProduct);
        self.require(Capability::DotProductInput4x8BitPacked);
        let (op, words) = match (a.1, b.1) {
            (true, true) => (Op::SDot, [a.0, b.0]),
            (true, false) => (Op::SUDot, [a.0, b.0]),
            (false, true) => (Op::SUDot, [b.0, a.0]),
            (false, false) => (Op::UDot, [a.0, b.0]),
        };
        let format = Operand::PackedVectorFormat(PackedVectorFormat::PackedVectorFormat4x8Bit);
        self.pure(op, self.ty(WORD), words.map(Operand::IdRef).into_iter().chain([format]))
    }
}

pub(crate) struct Products<'a> {
    pub lowering: Lowering<'a>,
    pub factors: Factors,
    pub points: &'a [Offsets],
}

impl Products<'_> {
    fn dtype(&self) -> DType {
        self.lowering.stage.values[self.factors.values[0]].dtype
    }

    fn carrier(&self) -> Type {
        carrier(self.dtype(), Interval::of(self.dtype()))
    }

    /// The axis along which four bytes make a word.
    fn packed_axis(&self) -> usize {
        self.lowering.stage.reduced_axes().ilog2() as usize
    }

    /// The points of a tile along these axes at which factors are fetched.
    fn fetched(&self, axes: u64) -> Vec<Offsets> {
        let mut points = self.lowering.tiling.points(axes);
        points.retain(|point| self.factors.bytes.is_none() || point[self.packed_axis()] % 4 == 0);
        points
    }

    /// A factor at a point or, for bytes, a word that holds it at four.
    fn fetch(&self, scope: &mut Scope<'_>, side: usize, point: &Offsets) -> Id {
        let factor = self.factors.values[side];
        let Some(bytes) = self.factors.bytes else {
            return self.lowering.builder.carry(scope.value(factor, point), self.carrier());
        };
        let mut points = [0, 1, 2, 3].map(|further| {
            let mut at = point.clone();
            at[self.packed_axis()] += further;
            Point { scope: scope.clone(), at, is_inside: None }
        });
        packed_bytes(&mut points, factor, -bytes[side].centre)
    }

    /// `total` and four products. With centres `c` and `d`, each is `(a + c)(b + d) = ab + cb + da + cd`.
    fn add_bytes(&self, total: Id, words: [Id; 2], bytes: [Bytes; 2]) -> Id {
        let builder = self.lowering.builder;
        let (words, [c, d]) =
            ([0, 1].map(|side| (words[side], bytes[side].is_signed)), bytes.map(|bytes| bytes.centre as i64));
        let mut sum = Position::any(total)
            .plus(builder, Position::any(builder.dot(words)), 1)
            .shifted(c.wrapping_mul(d).wrapping_mul(4));
        for (word, centre) in [(words[1], c), (words[0], d)].into_iter().filter(|term| term.1 != 0) {
            sum = sum.plus(builder, Position::any(builder.dot([word, (builder.word(EACH_BYTE), true)])), centre);
        }
        sum.id(builder)
    }

    /// Adds one step's products to the totals.
    pub fn add(&self, totals: &[Id], scope: &mut Scope<'_>) -> Vec<Id> {
        let (builder, dtype, mut totals) = (self.lowering.builder, self.dtype(), totals.to_vec());
        let (Lowering { stage, tiling, .. }, range, mut fetched) = (self.lowering, Interval::of(dtype), HashMap::new());
        for along in self.fetched(self.lowering.stage.reduced_axes()) {
            for (total, point) in totals.iter_mut().zip(self.points) {
                let point = joined(point, &along);
                let [a, b] = [0, 1].map(|side| {
                    let key = (side, tiling.rank(stage.values[self.factors.values[side]].axes, &point));
                    *fetched.entry(key).or_insert_with(|| self.fetch(scope, side, &point))
                });
                *total = match self.factors.bytes {
                    Some(bytes) => self.add_bytes(*total, [a, b], bytes),
                    None if dtype.is_float() => builder.accumulate(*total, a, b),
                    None => {
                        let args = [a, b, *total].map(|id| Held { id, carrier: self.carrier(), dtype, range });
                        builder.apply(Func::MulAdd, &args, dtype, range).id
                    }
                };
            }
        }
        totals
    }
}
