//! The loop over a stage's reduced axes, by one invocation or by a whole workgroup.

use oploom_ir::{DType, Func, Reduction, Scalar};
use spirv::{GlslStd450Op, Op};

use crate::arithmetic::{Held, carrier};
use crate::builder::{Builder, Id, Type, WORD};
use crate::position::Position;
use crate::products::Products;
use crate::scope::{Lowering, Scope};
use crate::tiling::{Offsets, joined};
use oploom_loops::{Form, Interval, ValueId};

/// An invocation that adds more floats than this also keeps what each addition rounds away.
const MOST_PLAIN_TERMS: usize = 16;

impl Builder {
    pub fn identity(&self, reduction: Reduction, dtype: DType) -> Held {
        self.literal(reduction.identity(dtype), dtype, Interval::of(dtype))
    }

    fn total(&self, id: Id, dtype: DType) -> Held {
        let range = Interval::of(dtype);
        Held { id, carrier: carrier(dtype, range), dtype, range }
    }

    /// Adds halves, so that rounding errors grow with the logarithm of the count. There is at least one term.
    fn pairwise_sum(&self, terms: &[Held]) -> Held {
        if let [only] = terms {
            return *only;
        }
        let (first, second) = terms.split_at(terms.len() / 2);
        self.combine(Reduction::Sum, self.pairwise_sum(first), self.pairwise_sum(second))
    }

    pub fn combine_all(&self, reduction: Reduction, total: Held, terms: &[Held]) -> Held {
        if (reduction, total.dtype) == (Reduction::Sum, DType::F32) && !terms.is_empty() {
            return self.combine(reduction, total, self.pairwise_sum(terms));
        }

        if terms.len() == 1 || total.dtype != DType::F32 || !matches!(reduction, Reduction::Min | Reduction::Max) {
            return terms.iter().fold(total, |total, &term| self.combine(reduction, total, term));
        }
        let all = Vec::from_iter([total].iter().chain(terms).map(|&value| self.carry(value, Type::Float)));
        self.total(self.extreme(&all, reduction == Reduction::Max), total.dtype)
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
    let own = own_totals(scope, reduction, term, points, first).into_iter().map(|id| builder.total(id, dtype));
    crate::team::totals(builder, reduction, own.collect(), team, lane)
}

/// What the invocation's share of the terms comes to at each point. That share starts at the step `first`.
fn own_totals(scope: &Scope<'_>, reduction: Reduction, term: ValueId, points: &[Offsets], first: Position) -> Vec<Id> {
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
            return products.add(totals, &mut scope);
        }
        let mut terms = vec![Vec::new(); points.len()];
        for along in tiling.points(stage.reduced_axes()) {
            for (terms, point) in terms.iter_mut().zip(points) {
                let point = &joined(point, &along);
                scope.check(point, true);
                terms.push(scope.value(term, point));
            }
        }
        totals
            .iter()
            .zip(terms)
            .map(|(&total, terms)| builder.combine_all(reduction, builder.total(total, dtype), &terms).id)
            .collect()
    };
    let unrolled_turn = |before: Vec<Id>, done: usize| {
        let step = first.shifted(done as i64).id(builder);
        let after = turn(step, &before);
        let kept = |(&after, &before): (&Id, &Id)| {
            builder.select(identity.carrier, builder.is_below(step, steps), after, before)
        };
        if steps.is_below(done + team) { after.iter().zip(&before).map(kept).collect() } else { after }
    };
    let range = match stage.live {
        Some(ends) => live_steps(scope, ends, points, first),
        None => [first.id(builder), builder.size(steps)],
    };
    if !steps.is_open() && steps.count().div_ceil(team) <= tiling.most_unrolled_steps {
        (0..steps.count()).step_by(team).fold(identities, unrolled_turn)
    } else if is_compensated(scope, reduction, dtype) {
        compensated_sums(builder, range, team, points.len(), |step| turn(step, &identities))
    } else {
        builder.count(range, team, &start, turn)
    }
}

/// The steps that cover the live part at each of the points, for the member of a team that starts at `first`.
fn live_steps(scope: &Scope<'_>, ends: [ValueId; 2], points: &[Offsets], first: Position) -> [Id; 2] {
    let (Lowering { builder, stage, tiling, .. }, mut scope) = (**scope, scope.clone());
    let axes = Vec::from_iter(oploom_ir::bits(stage.reduced_axes()));
    let (tile, inner) = (tiling.tile[axes[0]] as u32, tiling.tiles(stage, &axes[1..]));
    let mut step_of = |end: ValueId, outermost: GlslStd450Op, rounding: u32| {
        let each = points.iter().map(|point| builder.carry(scope.value(end, point), WORD));
        let end = each.reduce(|a, b| builder.glsl(outermost, WORD, &[a, b])).expect("a tile has a point");
        let tiles = builder.op(
            Op::UDiv,
            WORD,
            &[builder.op(Op::IAdd, WORD, &[end, builder.word(rounding)]), builder.word(tile)],
        );
        Position::fixed(0).plus(builder, Position::any(tiles), inner)
    };
    let (start, end) = (step_of(ends[0], GlslStd450Op::UMin, 0), step_of(ends[1], GlslStd450Op::UMax, tile - 1));
    [start.plus(builder, first, 1).id(builder), end.id(builder)]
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
