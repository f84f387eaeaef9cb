//! Splits a sum that takes only every few of its taps, as a transposed convolution's does, into phases.
//!
//! Where a term is zero unless `out + shift - tap` is a multiple of a stride, write `out + shift` as `stride * place + phase`.
//! The taps that count are then `stride * step + phase`, and they read at `place - step`. That is a plain window, whose
//! weights have the phase as one more axis.

use std::cmp::Reverse;
use std::ops::Range;

use oploom_graph::Size;
use oploom_ir::{Func, Scalar, bits};

use crate::{Access, Axis, AxisKind, Buffer, Buffers, Form, Kind, Linear, Stage, Store, ValueId};

/// A free axis and a reduced one, of whose points only some pairs have a term.
#[derive(Clone, Copy)]
struct Sieve {
    out: usize,
    tap: usize,
    stride: i64,
    shift: i64,
    taps: i64,
    /// The number of places that the results have between them.
    places: Size,
}

impl Sieve {
    /// The one that a test makes, if it says that a remainder is zero.
    fn of(stage: &Stage, test: ValueId, term: ValueId) -> Option<Sieve> {
        let [remainder, zero] = stage.arguments_of(test, Func::Eq)?;
        let [dividend, stride] = stage.arguments_of(remainder, Func::RemFloor)?;
        let (form, stride) = (stage.linear(dividend)?, stage.size_of(stride)?.literal()?);
        let [out, tap] = Vec::from_iter(form.axes())[..] else { return None };
        let is_sieve = stage.constant_of(zero) == Some(Scalar::Int(0))
            && stride > 1
            && (stage.axes[out].kind, stage.axes[tap].kind) == (AxisKind::Parallel, AxisKind::Reduced)
            && (form.slopes[out], form.slopes[tap]) == (Size::ONE, -Size::ONE)
            && Size::from(stride).is_below(stage.axes[out].extent);
        let (shift, taps) = (form.base.literal().filter(|_| is_sieve)?, stage.axes[tap].extent.literal()?);
        let places = (stage.axes[out].extent + shift.rem_euclid(stride)).div_ceil(stride);
        let sieve = Sieve { out, tap, stride, shift, taps, places };
        sieve.hides_result(stage, &form, term).then_some(sieve)
    }

    /// Whether the term reads `out` only to divide `dividend` by the stride. It can then be computed for
    /// the few results beyond the ends that the first and the last place have.
    fn hides_result(&self, stage: &Stage, dividend: &Linear, term: ValueId) -> bool {
        let mut is_hidden = Vec::new();
        for value in &stage.values[..=term] {
            let are_operands_hidden = || value.kind.operands().iter().all(|&operand| is_hidden[operand]);
            is_hidden.push(match &value.kind {
                _ if value.axes >> self.out & 1 == 0 => true,
                Kind::Coordinate(_) => false,
                Kind::Load(load) => load.strides[self.out] == 0 && are_operands_hidden(),
                Kind::Apply(Func::DivFloor | Func::RemFloor, args) => {
                    stage.linear(args[0]).as_ref() == Some(dividend)
                        && stage.size_of(args[1]) == Some(self.stride.into())
                }
                _ => are_operands_hidden(),
            });
        }
        is_hidden[term]
    }

    /// The ranges of phases that have equally many taps, with that number.
    fn groups(&self) -> impl Iterator<Item = (Range<i64>, i64)> {
        let (fewest, with_more) = (self.taps / self.stride, self.taps % self.stride);
        [(0..with_more, fewest + 1), (with_more..self.stride, fewest)].into_iter().filter(|group| !group.0.is_empty())
    }
}

/// The sieves of a factor that is zero unless they pass.
fn sieves(stage: &Stage) -> Option<Vec<Sieve>> {
    let term = stage.reduction()?.1;
    let test = stage.factors()?.into_iter().find_map(|factor| {
        let factor = stage.arguments_of(factor, Func::Cast).map_or(factor, |[narrow]| narrow);
        let [test, _, otherwise] = stage.arguments_of(factor, Func::Select)?;
        stage.constant_of(otherwise).is_some_and(|otherwise| !otherwise.is_true()).then_some(test)
    });
    let mut found = Vec::from_iter(stage.conjuncts(test).into_iter().filter_map(|test| Sieve::of(stage, test, term)));
    let mut taken = 0u64;
    found.retain(|sieve| {
        let own = 1 << sieve.out | 1 << sieve.tap;
        let is_new = taken & own == 0;
        taken |= own;
        is_new
    });
    Some(found).filter(|found| !found.is_empty())
}

/// The stage for one group of phases along each sieve. It stores at `position`, which has an entry for each place and phase.
fn of_phases(stage: &Stage, sieves: &[Sieve], groups: &[(Range<i64>, i64)], position: &Access) -> Option<Stage> {
    let mut axes =
        Vec::from_iter(groups.iter().map(|(phases, _)| Axis::new(phases.end - phases.start, AxisKind::Parallel)));
    axes.extend(&stage.axes);
    let mut coordinates = Linear::coordinates(axes.len()).split_off(sieves.len());
    let mut stored_at = coordinates.clone();
    for (at, (sieve, (phases, taps))) in sieves.iter().zip(groups).enumerate() {
        axes[sieves.len() + sieve.out].extent = sieve.places;
        axes[sieves.len() + sieve.tap].extent = (*taps).max(1).into();
        for axis in [sieve.out, sieve.tap] {
            let mut spread = Linear::coordinate(at, axes.len()).shifted(phases.start);
            spread.add(&coordinates[axis], sieve.stride);
            coordinates[axis] = spread;
        }
        stored_at[sieve.out] = coordinates[sieve.out].clone();
        coordinates[sieve.out].base.constant += -sieve.shift.rem_euclid(sieve.stride);
    }
    let access = Access::at(position.buffer, position.linear().through(&stored_at, axes.len()));
    let total = stage.total()?;
    let mut part = Stage { form: stage.form, ..Stage::over(axes) };
    let value = if groups.iter().all(|&(_, taps)| taps > 0) {
        crate::Import::new(stage, coordinates).value(&mut part, total)
    } else {
        part.axes.iter_mut().filter(|axis| axis.kind == AxisKind::Reduced).for_each(|axis| axis.extent = Size::ONE);
        part.constant(Scalar::Int(0), stage.values[total].dtype)
    };
    part.store = Some(Store { access, value });
    part.settle();
    Some(part)
}

/// Stages that take only the taps that count, and then a copy of their results. `None` unless the stage has a sieve.
pub fn split_phases(stage: &Stage, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let is_bare = |store: &&Store| Some(store.value) == stage.total() && store.access.subscripts.is_empty();
    let store =
        stage.store.as_ref().filter(is_bare).filter(|_| stage.form != Form::Plain && stage.checks.is_empty())?;
    let sieves = sieves(stage)?;

    let mut whole = stage.axes.clone();
    sieves.iter().for_each(|sieve| whole[sieve.out].extent = sieve.places * sieve.stride);
    let mut order = Vec::from_iter(bits(stage.free_axes()));
    order.sort_by_key(|&axis| Reverse(store.access.strides[axis].estimate()));
    let (dtype, shape) =
        (stage.values[store.value].dtype, Vec::from_iter(order.iter().map(|&axis| whole[axis].extent)));
    let buffer = Buffer { name: "phases", dtype, length: shape.iter().copied().product(), shape };
    let position = Access::at(buffers.add(buffer), Linear::dense(&whole, &order));

    let mut choices = vec![Vec::new()];
    for sieve in &sieves {
        let longer = |earlier: &Vec<_>| Vec::from_iter(sieve.groups().map(|group| [&earlier[..], &[group]].concat()));
        choices = choices.iter().flat_map(longer).collect();
    }
    let mut stages =
        choices.iter().map(|groups| of_phases(stage, &sieves, groups, &position)).collect::<Option<Vec<_>>>()?;

    let (axes, mut coordinates) = stage.without_axes(stage.reduced_axes());
    let mut copy = Stage::over(axes);
    let access = Access::at(store.access.buffer, store.access.linear().through(&coordinates, copy.axes.len()));
    sieves.iter().for_each(|sieve| coordinates[sieve.out].base.constant += sieve.shift.rem_euclid(sieve.stride));
    let read = Access::at(position.buffer, position.linear().through(&coordinates, copy.axes.len()));
    copy.store = Some(Store { access, value: copy.load(read, dtype) });
    copy.settle();
    stages.push(copy);
    Some(stages)
}
