//! Values that carry a bound on how far a correct implementation may be from them.

use crate::{DType, FloatFormat, Func, Reduction, Scalar};

/// A result of the reference evaluator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounded {
    /// The result, rounded at each declared type.
    pub value: Scalar,
    /// How far a correct result may be from it; infinite where rounding could lead anywhere.
    pub error: f64,
    /// Whether it comes from an element that one statement wrote twice, so that no value is wrong.
    pub contested: bool,
    /// Whether it is the zero that `exp` gives for minus infinity, or a multiple of that. A sum may skip such a term.
    pub is_masked: bool,
    /// What it would gain in magnitude if it were multiplied out and no part cancelled another. A sum may do that to a term.
    pub cancelled: f64,
}

/// Devices may flush what is below `f32`'s normal range to zero.
const FLUSHED: f64 = f32::MIN_POSITIVE as f64;

/// The error of one function, in steps of `f32`, beyond the rounding of its result.
fn own_ulps(func: Func) -> f64 {
    match func {
        // Vulkan promises no better than this for division and roots.
        Func::Div | Func::Sqrt => 3.0,
        Func::Exp | Func::Log | Func::Tanh | Func::Erf | Func::Sin | Func::Cos => 4.0,
        Func::Pow | Func::Erfc | Func::NormalCdf => 8.0,
        _ => 0.0,
    }
}

pub(super) fn single() -> FloatFormat {
    FloatFormat { exponent_bits: 8, mantissa_bits: 23, has_infinity: true }
}

fn distance(a: f64, b: f64) -> f64 {
    match (a - b).abs() {
        _ if a == b || (a.is_nan() && b.is_nan()) => 0.0,
        apart if apart.is_nan() => f64::INFINITY,
        apart => apart,
    }
}

impl Bounded {
    /// A value that every implementation must match.
    pub fn exact(value: Scalar) -> Bounded {
        Bounded { value, error: 0.0, contested: false, is_masked: false, cancelled: 0.0 }
    }

    pub(super) fn unknown(dtype: DType) -> Bounded {
        Bounded { error: f64::INFINITY, ..Bounded::exact(Scalar::Int(0).cast(dtype)) }
    }

    pub(super) fn is_exact(self) -> bool {
        self.error == 0.0
    }

    fn magnitude(self) -> f64 {
        self.value.float().abs() + self.cancelled
    }

    /// This value, with a bound that also covers `other`.
    pub(super) fn or(self, other: Bounded) -> Bounded {
        let apart = distance(self.value.float(), other.value.float());
        Bounded { error: self.error.max(apart + other.error), contested: self.contested || other.contested, ..self }
    }

    /// Whether `found`, of type `dtype`, is within `error` of the value.
    pub fn admits(self, found: Scalar, dtype: DType, error: f64) -> bool {
        let Some(format) = dtype.float_format() else {
            return self.contested || self.value.int().abs_diff(found.int()) as f64 <= error;
        };
        // Overflow is one step beyond the greatest value, so that results near it can be compared.
        let beyond = format.largest() + format.ulp(format.largest());
        let (want, found) = (self.value.float(), found.float());
        let near = |value: f64| if error > 0.0 { value.clamp(-beyond, beyond) } else { value };
        let flushed = found == 0.0 && want.abs() < FLUSHED;
        self.contested || flushed || error.is_infinite() || distance(near(want), near(found)) <= error
    }

    pub(super) fn apply(func: Func, args: &[Bounded], dtype: DType) -> Bounded {
        let mut values = [Scalar::Int(0); 3];
        values.iter_mut().zip(args).for_each(|(value, arg)| *value = arg.value);
        let unrounded = func.unrounded(&values, dtype);
        // The bits of a NaN are open, and so are those of a number that is not exact.
        if func == Func::ToBits && (values[0].float().is_nan() || !args[0].is_exact()) {
            return Bounded { contested: true, ..Bounded::exact(unrounded) };
        }
        let value = unrounded.cast(dtype);
        let mut error = if args.iter().all(|arg| arg.is_exact()) { 0.0 } else { spread(func, args, unrounded, dtype) };
        if let Some(format) = dtype.float_format() {
            let exact = unrounded.float();
            let reach = exact.abs() + error;
            let passes_a_value_on = matches!(func, Func::Neg | Func::Abs | Func::Min | Func::Max);
            let rounds = error > 0.0 || value.float() != exact || own_ulps(func) > 0.0 || func == Func::MulAdd;
            if exact.is_finite() && rounds && !passes_a_value_on {
                error += format.ulp(reach) + own_ulps(func) * single().ulp(reach) + FLUSHED;
            }
            if func == Func::MulAdd && exact.is_finite() {
                error += format.ulp(values[0].float() * values[1].float());
            }
        }
        let has_masked = matches!(func, Func::Mul | Func::Div | Func::Cast) && args.iter().any(|arg| arg.is_masked);
        let is_masked = has_masked || (func == Func::Exp && values[0].float() == f64::NEG_INFINITY);
        let cancelled = match func {
            Func::Add => args[0].magnitude() + args[1].magnitude() - unrounded.float().abs(),
            Func::Mul => args[0].magnitude() * args[1].magnitude() - unrounded.float().abs(),
            _ => 0.0,
        };
        Bounded {
            value,
            error,
            contested: args.iter().any(|arg| arg.contested),
            is_masked,
            cancelled: cancelled.max(0.0),
        }
    }

    pub(super) fn reduce(reduction: Reduction, terms: &[Bounded], dtype: DType) -> Bounded {
        let start = Bounded::exact(reduction.identity(dtype));
        let (true, Reduction::Sum) = (dtype.is_float(), reduction) else {
            let mut all = terms.iter().fold(start, |all, &term| Bounded::apply(reduction.func(), &[all, term], dtype));
            if reduction == Reduction::Product && dtype.is_float() {
                // In another order, a partial product may leave the range that this order stays in.
                let swing: f64 = terms.iter().map(|term| term.value.float().abs().log2().abs()).sum();
                let each_rounding = terms.len() as f64 * single().ulp(all.value.float());
                all.error += if swing < 126.0 { each_rounding } else { f64::INFINITY };
            }
            return all;
        };
        Bounded::running_sums(terms, dtype).pop().unwrap_or(start)
    }

    /// The sum up to each term.
    pub(super) fn running_sums(terms: &[Bounded], dtype: DType) -> Vec<Bounded> {
        let mut sum = Bounded::exact(Scalar::Int(0).cast(dtype));
        let Some(format) = dtype.float_format() else {
            return terms
                .iter()
                .map(|&term| {
                    sum = Bounded::apply(Func::Add, &[sum, term], dtype);
                    sum
                })
                .collect();
        };
        let (mut total, mut magnitude, mut is_open) = (0f64, 0f64, false);
        let next = |(count, term): (u32, &Bounded)| {
            let value = term.value.float();
            (total, magnitude, sum.error, sum.contested) =
                (total + value, magnitude + term.magnitude(), sum.error + term.error, sum.contested || term.contested);
            is_open |= term.error.is_infinite() || (!value.is_finite() && !term.is_exact());
            let error = match total.is_finite() {
                // Any order of additions in f32 is allowed, then one rounding to the declared type.
                true => {
                    sum.error
                        + f64::from(count) * (single().ulp(magnitude) + FLUSHED)
                        + format.ulp(total.abs() + sum.error)
                }
                false if is_open => f64::INFINITY,
                false => sum.error,
            };
            Bounded { value: Scalar::Float(total).cast(dtype), error, ..sum }
        };
        (1..).zip(terms).map(next).collect()
    }
}

/// How far the result moves as the arguments move within their bounds.
fn spread(func: Func, args: &[Bounded], centre: Scalar, dtype: DType) -> f64 {
    let unbounded = |arg: &Bounded| match arg.value {
        Scalar::Float(value) => !(value.abs() + arg.error).is_finite(),
        Scalar::Int(_) => true,
    };
    let spans_zero = |arg: &Bounded| !arg.is_exact() && arg.value.float().abs() <= arg.error;
    let may_be_equal = || distance(args[0].value.float(), args[1].value.float()) <= args[0].error + args[1].error;
    match func {
        _ if args.iter().any(|arg| !arg.is_exact() && unbounded(arg)) => return f64::INFINITY,
        Func::Sin | Func::Cos => return args[0].error,
        Func::Div if spans_zero(&args[1]) => return f64::INFINITY,
        Func::Pow | Func::Cast if spans_zero(&args[0]) && (func == Func::Pow || dtype == DType::Bool) => {
            return f64::INFINITY;
        }
        Func::Eq | Func::Ne if may_be_equal() => return 1.0,
        _ => {}
    }
    // What is left is monotonic in each argument, so its extremes are at the corners.
    let settle = |value: Scalar| if dtype.is_float() { value.float() } else { value.cast(dtype).float() };
    let corner = |signs: u32| {
        let mut moved = [Scalar::Int(0); 3];
        for (at, arg) in args.iter().enumerate() {
            let step = if signs >> at & 1 == 1 { arg.error } else { -arg.error };
            moved[at] = if arg.is_exact() { arg.value } else { Scalar::Float(arg.value.float() + step) };
        }
        distance(settle(func.unrounded(&moved, dtype)), settle(centre))
    };
    (0..1 << args.len()).map(corner).fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn float(value: f64, error: f64) -> Bounded {
        Bounded { error, ..Bounded::exact(Scalar::Float(value)) }
    }

    #[test]
    fn a_bound_is_tight_enough_to_catch_a_few_steps() {
        let sum = Bounded::apply(Func::Add, &[float(1.0, 0.0), float(1e-9, 0.0)], DType::F32);
        let steps = |count: f64| Scalar::Float(1.0 + count * f64::from(f32::EPSILON));
        assert!(sum.admits(steps(1.0), DType::F32, sum.error));
        assert!(!sum.admits(steps(2.0), DType::F32, sum.error));
        assert!(!sum.admits(Scalar::Float(f64::NAN), DType::F32, sum.error));
    }

    #[test]
    fn a_bound_grows_with_the_slope() {
        let power = Bounded::apply(Func::Exp, &[float(10.0, 1e-3)], DType::F32);
        assert!((22.0..22.1).contains(&power.error), "{}", power.error);
    }

    #[test]
    fn a_comparison_is_open_only_where_rounding_decides_it() {
        let less = |a| Bounded::apply(Func::Lt, &[float(a, 0.1), float(1.0, 0.0)], DType::Bool);
        assert!(less(0.5).is_exact());
        assert!(!less(0.95).is_exact());
    }
}
