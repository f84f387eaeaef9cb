//! A sum of products of dequantised integers is that of the integers, scaled once. It is then exact, and its factors are narrow.

use oploom_ir::{DType, Func, Reduction, Scalar};

use crate::{Form, Import, Interval, Kind, Stage, ValueId};

/// An `f32` that is a small whole number times a scale, or zero where a test fails.
#[derive(Clone, Copy)]
struct Scaled {
    whole: ValueId,
    scale: ValueId,
    /// The test for padding.
    inside: Option<ValueId>,
}

impl Stage {
    /// The parts of a value, if its scale is the same for every term.
    fn scaled(&self, id: ValueId) -> Option<Scaled> {
        if let Some([inside, value, outside]) = self.arguments_of(id, Func::Select) {
            let is_zero = self.constant_of(outside).is_some_and(|outside| !outside.is_true());
            let inner = self.scaled(value).filter(|inner| is_zero && inner.inside.is_none())?;
            return Some(Scaled { inside: Some(inside), ..inner });
        }
        let [a, b] = self.arguments_of(id, Func::Mul).filter(|_| self.values[id].dtype == DType::F32)?;
        let is_split = |&[whole, scale]: &[ValueId; 2]| {
            let is_data = self.whole_range(whole).is_some() && self.loads_for(whole).next().is_some();
            is_data && self.values[scale].axes & self.reduced_axes() == 0
        };
        [[a, b], [b, a]].into_iter().find(is_split).map(|[whole, scale]| Scaled { whole, scale, inside: None })
    }

    /// Whether it is a map that stores small whole numbers times a scale.
    pub fn dequantises(&self) -> bool {
        self.is_map() && self.store.as_ref().is_some_and(|store| self.scaled(store.value).is_some())
    }
}

/// A value that has a [`Stage::whole_range`], as an `i32`.
fn as_integer(stage: &Stage, id: ValueId, import: &mut Import<'_>, target: &mut Stage) -> ValueId {
    match &stage.values[id].kind {
        Kind::Apply(Func::Sub, args) if stage.values[id].dtype.is_float() => {
            let args = args.iter().map(|&arg| as_integer(stage, arg, import, target)).collect();
            target.apply(Func::Sub, args, DType::I32)
        }
        Kind::Apply(Func::Cast, args) if stage.values[id].dtype.is_float() => {
            as_integer(stage, args[0], import, target)
        }
        Kind::Round(operand) => as_integer(stage, *operand, import, target),
        _ => {
            let copy = import.value(target, id);
            target.cast(copy, DType::I32)
        }
    }
}

/// The contraction or the window in integers, if both of its factors are dequantised and their sum cannot overflow.
pub fn in_integers(stage: &Stage) -> Option<Stage> {
    let [a, b] = stage.factors().filter(|_| stage.form != Form::Plain)?.map(|factor| stage.scaled(factor));
    let (factors, total) = ([a?, b?], stage.total()?);
    let mut bound = stage.size_along(stage.reduced_axes()).most() as i128;
    for factor in factors {
        let Interval(least, most) = stage.whole_range(factor.whole)?;
        bound *= least.abs().max(most.abs());
    }
    if !DType::I32.holds(bound) {
        return None;
    }
    Some(stage.rewritten(|import, target, id| {
        if id != total {
            return None;
        }
        let integers = factors.map(|Scaled { whole, inside, .. }| {
            let (whole, zero) = (as_integer(stage, whole, import, target), target.constant(Scalar::Int(0), DType::I32));
            let inside = inside.map(|test| import.value(target, test));
            inside.map_or(whole, |test| target.apply(Func::Select, vec![test, whole, zero], DType::I32))
        });
        let term = target.push(Kind::Apply(Func::Mul, integers.into()), DType::I32, Interval::of(DType::I32));
        let sum = target.reduce(Reduction::Sum, term);
        let scales = factors.map(|factor| import.value(target, factor.scale));
        let (sum, scale) = (target.cast(sum, DType::F32), target.apply(Func::Mul, scales.into(), DType::F32));
        Some(target.apply(Func::Mul, vec![sum, scale], DType::F32))
    }))
}
