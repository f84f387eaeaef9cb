//! The loop over a pass's reduced axes, by one invocation or by a whole workgroup.

use oploom_ir::{DType, Func, Reduction, Scalar};
use rspirv::dr::Operand;
use spirv::{BuiltIn, Capability, GroupOperation, Op};

use super::arithmetic::{Held, carrier};
use super::builder::{Builder, Id, Type, WORD};
use super::products::Products;
use super::scope::{Lowering, Scope};
use super::tiling::{Offsets, joined};
use crate::nest::{Interval, Order, ValueId};

/// An invocation that adds more floats than this also keeps what each addition rounds away.
const MOST_PLAIN_TERMS: usize = 16;

impl Builder {
    fn total(&self, id: Id, dtype: DType) -> Held {
        let range = Interval::of(dtype);
        Held { id, carrier: carrier(dtype, range), dtype, range }
    }

    pub fn combine(&self, reduction: Reduction, total: Held, term: Held) -> Held {
        self.apply(reduction.func(), &[total, term], total.dtype, Interval::of(total.dtype))
    }
}

/// What this dispatch's terms come to at each point.
pub(super) fn totals(
    scope: &Scope<'_>,
    reduction: Reduction,
    term: ValueId,
    points: &[Offsets],
    lane: Id,
) -> Vec<Held> {
    let Lowering { builder, pass, tiling, interface } = **scope;
    let dtype = pass.values[term].dtype;
    let identity = builder.literal(reduction.identity(dtype), dtype, Interval::of(dtype));
    let start = vec![(identity.carrier, identity.id); points.len()];
    let axes = Vec::from_iter(oploom_ir::bits(pass.reduced_axes()));
    let (steps, at_once) = (tiling.tiles(pass, &axes), tiling.steps_per_dispatch());
    let mut range = [builder.word(0), builder.word(steps as u32)];
    if let Some(first) = (steps > at_once).then(|| interface.first_step()).flatten() {
        range = [first, builder.at_most(builder.op(Op::IAdd, WORD, &[first, builder.word(at_once as u32)]), steps)];
    }
    let products = tiling.factors.map(|factors| Products { lowering: **scope, factors, points });
    let turn = |step: Id, totals: &[Id]| {
        let mut scope = scope.moved(&axes, step);
        if let Some(products) = &products {
            return products.add(totals, |side, point| products.fetch(&mut scope, side, point));
        }
        let mut totals = totals.to_vec();
        for along in tiling.points(pass.reduced_axes()) {
            for (total, point) in totals.iter_mut().zip(points) {
                let point = &joined(point, &along);
                scope.check(point);
                *total = builder.combine(reduction, builder.total(*total, dtype), scope.value(term, point)).id;
            }
        }
        totals
    };
    if tiling.team > 1 {
        range[0] = builder.op(Op::IAdd, WORD, &[range[0], lane]);
    }
    let mut totals = match &products {
        Some(products) if tiling.is_staged => products.staged(scope, &axes, range, &start, lane),
        _ if steps == 1 && tiling.team == 1 => turn(range[0], &vec![identity.id; points.len()]),
        _ if is_compensated(scope, reduction, dtype) => {
            compensated_sums(builder, range, tiling.team, points.len(), |step| {
                turn(step, &vec![identity.id; points.len()])
            })
        }
        _ => builder.count(range, tiling.team, &start, turn),
    };
    if tiling.team > 1 {
        let own = builder.total(totals[0], dtype);
        totals = vec![match across_subgroup(builder, reduction, dtype).filter(|_| tiling.has_subgroups) {
            Some(op) => by_subgroups(builder, reduction, op, own, tiling.team),
            None => by_halves(builder, reduction, own, tiling.team, lane),
        }];
    }
    totals.into_iter().map(|id| builder.total(id, dtype)).collect()
}

/// Whether it is a long float sum that waits for memory, so that more additions cost little.
fn is_compensated(scope: &Scope<'_>, reduction: Reduction, dtype: DType) -> bool {
    let Lowering { pass, tiling, .. } = **scope;
    let shares_factors = tiling
        .factors
        .is_some_and(|factors| pass.values[factors.values[0]].axes != pass.values[factors.values[1]].axes);
    (reduction, dtype) == (Reduction::Sum, DType::F32)
        && pass.strided.is_none()
        && !shares_factors
        && pass.points(|order| order == Order::Reduced) > MOST_PLAIN_TERMS * tiling.team
}

/// `count` sums of what `terms` gives at each step, with Knuth's two-sum to recover each rounding error.
fn compensated_sums(
    builder: &Builder,
    range: [Id; 2],
    by: usize,
    count: usize,
    terms: impl Fn(Id) -> Vec<Id>,
) -> Vec<Id> {
    let float = |id: Id| builder.total(id, DType::F32);
    let apply = |func: Func, args: &[Held], dtype: DType| builder.apply(func, args, dtype, Interval::of(dtype));
    let add = |a: Held, b: Held| apply(Func::Add, &[a, b], DType::F32);
    let subtract = |a: Held, b: Held| apply(Func::Sub, &[a, b], DType::F32);
    let [zero, infinity] =
        [0.0, f64::INFINITY].map(|value| builder.literal(Scalar::Float(value), DType::F32, Interval::of(DType::F32)));

    let pairs = builder.count(range, by, &vec![(zero.carrier, zero.id); 2 * count], |step, pairs| {
        let mut next = Vec::new();
        for (pair, term) in pairs.chunks(2).zip(terms(step)) {
            let (before, lost, term) = (float(pair[0]), float(pair[1]), float(term));
            let sum = add(before, term);
            let added = subtract(sum, before);
            let error = add(subtract(before, subtract(sum, added)), subtract(term, added));
            next.extend([sum.id, add(lost, error).id]);
        }
        next
    });
    let corrected = |pair: &[Id]| {
        let (sum, lost) = (float(pair[0]), float(pair[1]));
        // Once a sum is infinite, what it lost is NaN.
        let is_finite = apply(Func::Lt, &[apply(Func::Abs, &[lost], DType::F32), infinity], DType::Bool);
        apply(Func::Select, &[is_finite, add(sum, lost), sum], DType::F32).id
    };
    pairs.chunks(2).map(corrected).collect()
}

/// The instructions for the least and the greatest float drop a NaN, so they are of no use. That for a sum may too,
/// unless the device's float controls reach it.
fn across_subgroup(builder: &Builder, reduction: Reduction, dtype: DType) -> Option<Op> {
    match (reduction, dtype) {
        (Reduction::Sum, DType::F32) if builder.target.limits.float_controls2 => Some(Op::GroupNonUniformFAdd),
        (Reduction::Sum, DType::I32 | DType::U32) => Some(Op::GroupNonUniformIAdd),
        (Reduction::Min, DType::I8 | DType::I16 | DType::I32) => Some(Op::GroupNonUniformSMin),
        (Reduction::Max, DType::I8 | DType::I16 | DType::I32) => Some(Op::GroupNonUniformSMax),
        _ => None,
    }
}

/// Combines a workgroup's totals, whatever the size of its subgroups and however full they are.
fn by_subgroups(builder: &Builder, reduction: Reduction, op: Op, own: Held, team: usize) -> Id {
    builder.require(Capability::GroupNonUniform);
    builder.require(Capability::GroupNonUniformArithmetic);
    let (shared, subgroup) = (builder.shared(own.carrier, team), builder.scope(spirv::Scope::Subgroup));
    let operands = [subgroup.clone(), Operand::GroupOperation(GroupOperation::Reduce), Operand::IdRef(own.id)];
    let part = builder.emit(op, Some(builder.ty(own.carrier)), operands);
    builder.when(Some(builder.emit(Op::GroupNonUniformElect, Some(builder.ty(Type::Bool)), [subgroup])), || {
        shared.write(builder, builder.built_in(BuiltIn::SubgroupId, WORD, "subgroup"), part);
    });
    builder.barrier();
    let others = [builder.word(1), builder.built_in(BuiltIn::NumSubgroups, WORD, "subgroups")];
    builder.count(others, 1, &[(own.carrier, shared.read(builder, builder.word(0)))], |at, total| {
        let part = shared.read(builder, builder.at_most(at, team - 1));
        vec![builder.combine(reduction, Held { id: total[0], ..own }, Held { id: part, ..own }).id]
    })[0]
}

/// Combines a workgroup's totals in the first invocation. `team` is a power of two.
fn by_halves(builder: &Builder, reduction: Reduction, mut own: Held, team: usize, lane: Id) -> Id {
    let shared = builder.shared(own.carrier, team);
    for half in (0..team.ilog2()).rev().map(|bit| builder.word(1 << bit)) {
        shared.write(builder, lane, own.id);
        builder.barrier();
        let other = shared.read(builder, builder.op(Op::BitwiseXor, WORD, &[lane, half]));
        own = builder.combine(reduction, own, Held { id: other, ..own });
        builder.barrier();
    }
    own.id
}
