//! The loop over a stage's reduced axes, by one invocation or by a whole workgroup.

use oploom_ir::{DType, Func, Reduction, Scalar};
use rspirv::dr::Operand;
use spirv::{BuiltIn, Capability, GroupOperation, Op};

use crate::arithmetic::{Held, carrier};
use crate::builder::{Builder, Id, Type, WORD};
use crate::position::Position;
use crate::products::Products;
use crate::scope::{Lowering, Scope};
use crate::tiling::{Offsets, Team, joined};
use oploom_loops::{Form, Interval, ValueId};

/// An invocation that adds more floats than this also keeps what each addition rounds away.
const MOST_PLAIN_TERMS: usize = 16;
/// A team combines this many totals between one barrier and the next.
const RADIX: usize = 8;

impl Builder {
    pub fn identity(&self, reduction: Reduction, dtype: DType) -> Held {
        self.literal(reduction.identity(dtype), dtype, Interval::of(dtype))
    }

    fn total(&self, id: Id, dtype: DType) -> Held {
        let range = Interval::of(dtype);
        Held { id, carrier: carrier(dtype, range), dtype, range }
    }

    pub fn combine(&self, reduction: Reduction, total: Held, term: Held) -> Held {
        self.apply(reduction.func(), &[total, term], total.dtype, Interval::of(total.dtype))
    }
}

/// The total at each point, or none if the stage has no reduction. The invocation has these places in its team and in
/// its workgroup. Every member of a team ends with the total.
pub(crate) fn totals(scope: &Scope<'_>, points: &[Offsets], member: Id, lane: Id) -> Vec<Held> {
    let Lowering { builder, stage, tiling, .. } = **scope;
    let Some((reduction, term)) = stage.reduction() else { return Vec::new() };
    let (dtype, team) = (stage.values[term].dtype, tiling.team);
    let first = if team.size > 1 { Position::any(member) } else { Position::fixed(0) };
    let own = own_totals(scope, reduction, term, points, first, lane).into_iter().map(|id| builder.total(id, dtype));
    let has_subgroups = builder.target.limits.subgroup_arithmetic && team.size == team.group;
    let of_team = |own: Held| match across_subgroup(builder, reduction, dtype).filter(|_| has_subgroups) {
        _ if team.size == 1 => own,
        Some(op) => Held { id: by_subgroups(builder, reduction, op, own, team.size), ..own },
        None => by_digits(builder, reduction, own, team, lane),
    };
    own.map(of_team).collect()
}

/// What the invocation's share of the terms comes to at each point. That share starts at the step `first`.
fn own_totals(
    scope: &Scope<'_>,
    reduction: Reduction,
    term: ValueId,
    points: &[Offsets],
    first: Position,
    lane: Id,
) -> Vec<Id> {
    let Lowering { builder, stage, tiling, .. } = **scope;
    let (dtype, team) = (stage.values[term].dtype, tiling.team.size);
    let identity = builder.identity(reduction, dtype);
    let (start, identities) = (vec![(identity.carrier, identity.id); points.len()], vec![identity.id; points.len()]);
    let axes = Vec::from_iter(oploom_ir::bits(stage.reduced_axes()));
    let steps = tiling.tiles(stage, &axes);
    let products = tiling.factors.map(|factors| Products { lowering: **scope, factors, points });
    let turn = |step: Id, totals: &[Id]| {
        let mut scope = scope.moved(&axes, step);
        if let Some(products) = &products {
            return products.add(totals, |side, point| products.fetch(&mut scope, side, point));
        }
        let mut totals = totals.to_vec();
        for along in tiling.points(stage.reduced_axes()) {
            for (total, point) in totals.iter_mut().zip(points) {
                let point = &joined(point, &along);
                scope.check(point, true);
                *total = builder.combine(reduction, builder.total(*total, dtype), scope.value(term, point)).id;
            }
        }
        totals
    };
    let unrolled_turn = |before: Vec<Id>, done: usize| {
        let step = first.shifted(done as i64).id(builder);
        let after = turn(step, &before);
        let kept = |(&after, &before): (&Id, &Id)| {
            builder.select(identity.carrier, builder.is_below(step, steps), after, before)
        };
        if steps.is_below(done + team) { after.iter().zip(&before).map(kept).collect() } else { after }
    };
    let range = [first.id(builder), builder.size(steps)];
    match &products {
        Some(products) if tiling.is_staged => products.staged(scope, &axes, range, &start, lane),
        _ if !steps.is_open() && steps.count().div_ceil(team) <= tiling.most_unrolled_steps => {
            (0..steps.count()).step_by(team).fold(identities, unrolled_turn)
        }
        _ if is_compensated(scope, reduction, dtype) => {
            compensated_sums(builder, range, team, points.len(), |step| turn(step, &identities))
        }
        _ => builder.count(range, team, &start, turn),
    }
}

/// Whether it is a long float sum that waits for memory, so that more additions cost little.
fn is_compensated(scope: &Scope<'_>, reduction: Reduction, dtype: DType) -> bool {
    let Lowering { stage, tiling, .. } = **scope;
    let shares_factors = tiling
        .factors
        .is_some_and(|factors| stage.values[factors.values[0]].axes != stage.values[factors.values[1]].axes);
    (reduction, dtype) == (Reduction::Sum, DType::F32)
        && stage.form == Form::Plain
        && !shares_factors
        && stage.terms() > MOST_PLAIN_TERMS * tiling.team.size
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
    let total = builder.count(others, 1, &[(own.carrier, shared.read(builder, builder.word(0)))], |at, total| {
        let part = shared.read(builder, builder.at_most(at, team - 1));
        vec![builder.combine(reduction, Held { id: total[0], ..own }, Held { id: part, ..own }).id]
    });
    // In a loop, the next turn writes the same memory.
    builder.barrier();
    total[0]
}

/// Combines a team's totals, a few bits of a member's number at a time.
fn by_digits(builder: &Builder, reduction: Reduction, mut own: Held, team: Team, lane: Id) -> Held {
    let is_truth = own.carrier == Type::Bool;
    let shared = builder.shared(if is_truth { WORD } else { own.carrier }, team.group);
    let (mut stride, end) = (team.stride, team.stride * team.size);
    while stride < end {
        let count = RADIX.min(end / stride);
        shared.write(builder, lane, if is_truth { builder.stored(own) } else { own.id });
        builder.barrier();
        let first = builder.op(Op::BitwiseAnd, WORD, &[lane, builder.word(!((count - 1) * stride) as u32)]);
        let part = |at: usize| {
            let id = shared.read(builder, Position::any(first).shifted((at * stride) as i64).id(builder));
            if is_truth { builder.loaded(id, own.dtype) } else { Held { id, ..own } }
        };
        own = (1..count).map(part).fold(part(0), |total, next| builder.combine(reduction, total, next));
        builder.barrier();
        stride *= count;
    }
    own
}
