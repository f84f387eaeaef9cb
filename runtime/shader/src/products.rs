//! Sums of products: each factor is fetched once for a tile, or once for a whole workgroup.

use oploom_ir::{DType, Func};
use rspirv::dr::Operand;
use spirv::{Capability, GlslStd450Op, Op, PackedVectorFormat};

use crate::arithmetic::{Held, carrier};
use crate::builder::{Id, Type, WORD};
use crate::position::Position;
use crate::scope::{Lowering, Scope};
use crate::tiling::{Bytes, Factors, Offsets, STAGE_PADDING, joined};
use oploom_loops::{Interval, Kind, ValueId};

const EACH_BYTE: u32 = 0x0101_0101;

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
    pub fn fetch(&self, scope: &mut Scope<'_>, side: usize, point: &Offsets) -> Id {
        let (builder, factor) = (self.lowering.builder, self.factors.values[side]);
        let Some(centre) = self.factors.bytes.map(|bytes| bytes[side].centre) else {
            return builder.carry(scope.value(factor, point), self.carrier());
        };
        self.loaded_word(scope, factor, -centre, point).unwrap_or_else(|| {
            let mut byte = |at: usize| {
                let mut point = point.clone();
                point[self.packed_axis()] += at;
                Position::any(scope.value(factor, &point).id).shifted(-centre as i64).id(builder)
            };
            builder.packed(&[0, 1, 2, 3].map(&mut byte))
        })
    }

    /// The low bytes of a value plus `more` at four points, if that can be had without taking a word apart.
    fn loaded_word(&self, scope: &mut Scope<'_>, id: ValueId, more: i128, point: &Offsets) -> Option<Id> {
        let (Lowering { builder, stage, interface, .. }, axis) = (self.lowering, self.packed_axis());
        let (value, is_steady) = (&stage.values[id], |id: ValueId| stage.values[id].axes >> axis & 1 == 0);
        (value.dtype.is_integer() && value.dtype.bits() >= 8).then_some(())?;
        match &value.kind {
            Kind::Constant(constant) => Some(builder.word(u32::from((constant.int() + more) as u8) * EACH_BYTE)),
            Kind::Apply(Func::Cast, args) => self.loaded_word(scope, args[0], more, point),
            Kind::Apply(Func::Sub, args) => {
                self.loaded_word(scope, args[0], more - stage.constant_of(args[1])?.int(), point)
            }
            Kind::Apply(Func::Select, args) if is_steady(args[0]) => {
                let (yes, no) =
                    (self.loaded_word(scope, args[1], more, point)?, self.loaded_word(scope, args[2], more, point)?);
                Some(builder.select(WORD, scope.value(args[0], point).id, yes, no))
            }
            Kind::Load(access) if value.dtype.size() == 1 && access.strides[axis] == 1 && more % 128 == 0 => {
                access.subscripts.iter().all(|term| is_steady(term.value)).then_some(())?;
                let word = interface.word(access.buffer, scope.position(access, point))?;
                Some(if more % 256 == 0 {
                    word
                } else {
                    builder.op(Op::BitwiseXor, WORD, &[word, builder.word(128 * EACH_BYTE)])
                })
            }
            _ => None,
        }
    }

    fn dot(&self, [a, b]: [(Id, bool); 2]) -> Position {
        let builder = self.lowering.builder;
        builder.require(Capability::DotProduct);
        builder.require(Capability::DotProductInput4x8BitPacked);
        let (op, words) = match (a.1, b.1) {
            (true, true) => (Op::SDot, [a.0, b.0]),
            (true, false) => (Op::SUDot, [a.0, b.0]),
            (false, true) => (Op::SUDot, [b.0, a.0]),
            (false, false) => (Op::UDot, [a.0, b.0]),
        };
        let format = Operand::PackedVectorFormat(PackedVectorFormat::PackedVectorFormat4x8Bit);
        Position::any(builder.pure(op, builder.ty(WORD), words.map(Operand::IdRef).into_iter().chain([format])))
    }

    /// `total` and four products. With centres `c` and `d`, each is `(a + c)(b + d) = ab + cb + da + cd`.
    fn add_bytes(&self, total: Id, words: [Id; 2], bytes: [Bytes; 2]) -> Id {
        let builder = self.lowering.builder;
        let (words, [c, d]) =
            ([0, 1].map(|side| (words[side], bytes[side].is_signed)), bytes.map(|bytes| bytes.centre as i64));
        let mut sum = Position::any(total).plus(builder, self.dot(words), 1).shifted(c.wrapping_mul(d).wrapping_mul(4));
        for (word, centre) in [(words[1], c), (words[0], d)].into_iter().filter(|term| term.1 != 0) {
            sum = sum.plus(builder, self.dot([word, (builder.word(EACH_BYTE), true)]), centre);
        }
        sum.id(builder)
    }

    /// Adds one step's products to the totals.
    pub fn add(&self, totals: &[Id], mut fetch: impl FnMut(usize, &Offsets) -> Id) -> Vec<Id> {
        let (builder, dtype, mut totals) = (self.lowering.builder, self.dtype(), totals.to_vec());
        let range = Interval::of(dtype);
        for along in self.fetched(self.lowering.stage.reduced_axes()) {
            for (total, point) in totals.iter_mut().zip(self.points) {
                let [a, b] = [0, 1].map(|side| fetch(side, &joined(point, &along)));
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

    /// The whole loop, for a square workgroup whose columns share the first factor and whose rows share the second.
    /// Each invocation fetches its own factors for one step in every few, and reads the rest from its neighbours.
    pub fn staged(&self, scope: &Scope<'_>, axes: &[usize], range: [Id; 2], start: &[(Type, Id)], lane: Id) -> Vec<Id> {
        let Lowering { builder, stage, tiling, .. } = self.lowering;
        let side = tiling.spreads[0].lanes;
        let owners = [Op::UMod, Op::UDiv].map(|op| builder.op(op, WORD, &[lane, builder.word(side as u32)]));
        let varies = self.factors.values.map(|factor| stage.values[factor].axes | stage.reduced_axes());
        let fragments = varies.map(|axes| self.fetched(axes));
        let pitch = |which: usize| side * fragments[which].len() + STAGE_PADDING;
        let shared = [0, 1].map(|which| builder.shared(self.carrier(), side * pitch(which)));
        let index = |which: usize, step: Id, slot: usize| {
            let owner = Position::any(owners[which]).times(builder, fragments[which].len());
            owner.plus(builder, Position::any(step), pitch(which) as i64).shifted(slot as i64).id(builder)
        };
        builder.count(range, side, start, |first, totals| {
            for which in [0, 1] {
                let step = owners[1 - which];
                let mut scope = scope.moved(axes, builder.op(Op::IAdd, WORD, &[first, step]));
                for (slot, point) in fragments[which].iter().enumerate() {
                    shared[which].write(builder, index(which, step, slot), self.fetch(&mut scope, which, point));
                }
            }
            builder.barrier();
            let mut end = builder.word(side as u32);
            if !tiling.tiles(stage, axes).is_multiple_of(side) {
                end = builder.glsl(GlslStd450Op::UMin, WORD, &[end, builder.op(Op::ISub, WORD, &[range[1], first])]);
            }
            let start = Vec::from_iter(totals.iter().map(|&total| (self.carrier(), total)));
            let totals = builder.count([builder.word(0), end], 1, &start, |step, totals| {
                let step = builder.at_most(step, side - 1);
                let read = |which: usize| {
                    let each = |(slot, point)| {
                        (tiling.rank(varies[which], point), shared[which].read(builder, index(which, step, slot)))
                    };
                    std::collections::HashMap::<_, _>::from_iter(fragments[which].iter().enumerate().map(each))
                };
                let all = [0, 1].map(read);
                self.add(totals, |which, point| all[which][&tiling.rank(varies[which], point)])
            });
            builder.barrier();
            totals
        })
    }
}
