//! Takes zero points out of a product of integers, so that its factors are bytes again.
//!
//! The sum of `(x - zero) * y` is that of `x * y`, less `zero` times that of `y`. Sums of `i32` wrap, so this is exact.

use oploom_ir::{DType, Func, Reduction, Scalar, bits};

use crate::{Access, Axis, AxisKind, Buffer, Buffers, Form, Import, Interval, Kind, Linear, Stage, Store, ValueId};

/// A factor that is `codes - zero`, or else 0 where a test fails. The zero point is the same for every term.
#[derive(Clone, Copy)]
struct Centred {
    codes: ValueId,
    zero: Option<ValueId>,
    inside: Option<ValueId>,
}

fn spans_a_byte(range: Interval) -> bool {
    range.1 - range.0 <= u8::MAX.into()
}

impl Centred {
    fn of(stage: &Stage, factor: ValueId) -> Option<Centred> {
        let is_zero = |id: ValueId| stage.constant_of(id) == Some(Scalar::Int(0));
        let (inside, value) = match stage.arguments_of(factor, Func::Select) {
            Some([test, value, outside]) if is_zero(outside) => (Some(test), value),
            _ => (None, factor),
        };
        let (codes, zero) = match stage.arguments_of(value, Func::Sub) {
            Some([codes, zero]) if stage.values[zero].axes & stage.reduced_axes() == 0 => (codes, Some(zero)),
            _ => (value, None),
        };
        let zeros = zero.map_or(Interval(0, 0), |zero| stage.values[zero].range);
        let range = stage.values[codes].range;
        let is_byte = spans_a_byte(if inside.is_some() { range.union(zeros) } else { range });
        (is_byte && stage.values[codes].axes == stage.values[value].axes).then_some(Centred { codes, zero, inside })
    }
}

/// Adds a stage that stores a value for each point of some free axes of `stage`, and gives where `stage` finds it.
fn stored_apart(
    stage: &Stage,
    kept: u64,
    value: impl FnOnce(&mut Import<'_>, &mut Stage) -> ValueId,
    (stages, buffers): (&mut Vec<Stage>, &mut impl Buffers),
) -> Access {
    let (mut axes, mut coordinates) = stage.without_axes(!kept);
    if axes.is_empty() {
        axes.push(Axis::new(1, AxisKind::Parallel));
        coordinates.fill(Linear::fixed(0, 1));
    }
    let free = kept & stage.free_axes();
    let buffer = buffers.add(Buffer::flat("share", DType::I32, stage.size_along(free)));
    let access = Access::at(buffer, Linear::dense(&stage.axes, &Vec::from_iter(bits(free))));
    let (mut own, mut import) = (Stage::over(axes), Import::new(stage, coordinates));
    own.store = Some(Store { value: value(&mut import, &mut own), access: import.access(&mut own, &access) });
    own.settle();
    stages.push(own);
    access
}

/// The contraction with one factor as its codes less `middle`. It adds the stages that work out what that leaves out.
fn recentred(
    stage: &Stage,
    side: usize,
    middle: i128,
    stages: &mut Vec<Stage>,
    buffers: &mut impl Buffers,
) -> Option<Stage> {
    let (factors, total) = (stage.contraction()?.factors, stage.total()?);
    let (Centred { codes, zero, inside }, other) = (Centred::of(stage, factors[side])?, factors[1 - side]);
    // A sum over a padded window would take longer than the bytes save.
    if stage.loads_for(other).any(|load| !load.1.subscripts.is_empty()) {
        return None;
    }
    let zero_in = |import: &mut Import<'_>, target: &mut Stage| match zero {
        Some(zero) => import.value(target, zero),
        None => target.constant(Scalar::Int(0), DType::I32),
    };

    let other_axes = stage.values[other].axes;
    let sum = |import: &mut Import<'_>, target: &mut Stage| {
        let term = import.value(target, other);
        target.reduce(Reduction::Sum, term)
    };
    let sums = stored_apart(stage, other_axes | stage.reduced_axes(), sum, (stages, buffers));
    let share = |import: &mut Import<'_>, target: &mut Stage| {
        let (middle, zero) = (target.constant(Scalar::Int(middle), DType::I32), zero_in(import, target));
        let (shift, sums) = (target.apply(Func::Sub, vec![middle, zero], DType::I32), import.access(target, &sums));
        let sums = target.load(sums, DType::I32);
        target.apply(Func::Mul, vec![sums, shift], DType::I32)
    };
    let varying = zero.map_or(0, |zero| stage.values[zero].axes) | (other_axes & stage.free_axes());
    let shares = stored_apart(stage, varying, share, (stages, buffers));

    Some(stage.rewritten(|import, target, id| {
        if id != total {
            return None;
        }
        let mut bytes = import.value(target, codes);
        if let Some(test) = inside {
            let args = vec![import.value(target, test), bytes, zero_in(import, target)];
            bytes = target.apply(Func::Select, args, DType::I32);
        }
        let middle = target.constant(Scalar::Int(middle), DType::I32);
        let pair = vec![target.apply(Func::Sub, vec![bytes, middle], DType::I32), import.value(target, other)];
        let term = target.push(Kind::Apply(Func::Mul, pair), DType::I32, Interval::of(DType::I32));
        let (sum, share) = (target.reduce(Reduction::Sum, term), target.load(shares.clone(), DType::I32));
        Some(target.apply(Func::Add, vec![sum, share], DType::I32))
    }))
}

/// The stages that take the place of a contraction, if its factors could be bytes but for their zero points. The first
/// factor then spans no more than a byte, and the second is among `weights`.
pub fn in_bytes(stage: &Stage, weights: Interval, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let factors = stage.contraction().filter(|_| stage.form == Form::Contraction && stage.checks.is_empty())?.factors;
    let [left, right] = factors.map(|factor| &stage.values[factor]);
    let moves = [!spans_a_byte(left.range), !right.range.is_within(weights)];
    if moves[1] && weights != Interval::of(DType::I8) {
        return None;
    }
    let can_move = |side: usize| !moves[side] || Centred::of(stage, factors[side]).is_some();
    if left.dtype != DType::I32 || moves == [false; 2] || !can_move(0) || !can_move(1) || stage.reduced_axes() == 0 {
        return None;
    }
    let (mut stages, mut product) = (Vec::new(), stage.clone());
    if moves[0] {
        product = recentred(&product, 0, 0, &mut stages, buffers)?;
    }
    if moves[1] {
        let least = stage.values[Centred::of(stage, factors[1])?.codes].range.0;
        product = recentred(&product, 1, least - i128::from(i8::MIN), &mut stages, buffers)?;
    }
    stages.push(product);
    Some(stages)
}
