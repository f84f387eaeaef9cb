//! Gives `min(max(a + b, low), high)` of `f32`, with constant bounds, to one shared kernel; and the same with
//! `a * scale + shift` for `a` to another.
//!
//! They end most layers. Known bounds let them keep NaN and the sign of zero with one instruction for each.

use oploom_ir::{DType, Func, Scalar};

use crate::kernel::{Body, Instance, Instances};
use crate::nest::{Interval, KernelCall, Kind, Pass, Value, ValueId, appended};

pub(super) struct Clamp;

impl Body for Clamp {
    type Args = (f32, f32, f32, f32, f32);
    type Output = f32;

    #[inline(always)]
    fn lane<const FMA: bool>((a, b, low, high, zero): Self::Args) -> f32 {
        let raised = if a + b < low { low } else { a + b };
        (if high < raised { high } else { raised }) + zero
    }
}

pub(super) static KERNEL: crate::Microkernel = crate::Microkernel {
    name: "shared",
    root: 0,
    args: &[],
    generics: &[],
    instances: &Instances(&[Instance::of::<Clamp, 0b11100>(&[]), Instance::listed::<Clamp, 0b11110>(&[])]),
};

struct ScaledClamp;

impl Body for ScaledClamp {
    type Args = (f32, f32, f32, f32, f32, f32, f32);
    type Output = f32;

    #[inline(always)]
    fn lane<const FMA: bool>((a, scale, shift, b, low, high, zero): Self::Args) -> f32 {
        Clamp::lane::<FMA>((a * scale + shift, b, low, high, zero))
    }
}

static SCALED_KERNEL: crate::Microkernel = crate::Microkernel {
    name: "shared",
    root: 0,
    args: &[],
    generics: &[],
    instances: &Instances(&[Instance::of::<ScaledClamp, 0b111_0000>(&[])]),
};

fn applied(pass: &Pass, id: ValueId, func: Func) -> Option<[ValueId; 2]> {
    pass.binary(id, func).filter(|_| pass.values[id].dtype == DType::F32)
}

/// The arguments of `func`, if it gives the value and the CPU has each in memory or a kernel for it.
fn at_hand(pass: &Pass, id: ValueId, func: Func) -> Option<[ValueId; 2]> {
    applied(pass, id, func).filter(|args| args.iter().all(|&arg| is_at_hand(pass, arg)))
}

fn is_at_hand(pass: &Pass, id: ValueId) -> bool {
    matches!(pass.values[id].kind, Kind::Load(_) | Kind::Kernel { .. })
}

/// What is clamped, and the bounds.
fn clamped(pass: &Pass, id: ValueId) -> Option<(ValueId, [f64; 2])> {
    let bounded = |id: ValueId, func: Func| {
        applied(pass, id, func).and_then(|[x, bound]| Some((x, pass.constant_of(bound)?.float())))
    };
    let (raised, high) = bounded(id, Func::Min).unwrap_or((id, f64::INFINITY));
    let (sum, low) = bounded(raised, Func::Max)?;
    (low < high && high.to_bits() != (-0f64).to_bits()).then_some((sum, [low, high]))
}

/// The factors and the one or two terms of a sum that starts with a product, which would have been a step of its own.
fn scaled_terms(pass: &Pass, sum: ValueId) -> Option<Vec<ValueId>> {
    let either_way = |id: ValueId| at_hand(pass, id, Func::Add).into_iter().flat_map(|[a, b]| [(a, b), (b, a)]);
    let shifted = |id: ValueId| {
        either_way(id)
            .find_map(|(product, shift)| at_hand(pass, product, Func::Mul).map(|[a, scale]| vec![a, scale, shift]))
    };
    either_way(sum).find_map(|(first, last)| Some([shifted(first)?, vec![last]].concat())).or_else(|| shifted(sum))
}

/// The kernel, as many of its terms as there are, and the bounds.
fn recognise(pass: &Pass, id: ValueId) -> Option<(&'static crate::Microkernel, Vec<ValueId>, [f64; 2])> {
    matches!(pass.values[id].kind, Kind::Kernel { .. }).then_some(())?;
    let Some((sum, bounds)) = clamped(pass, id) else {
        return Some((&SCALED_KERNEL, scaled_terms(pass, id)?, [f64::NEG_INFINITY, f64::INFINITY]));
    };
    if let Some(terms) = scaled_terms(pass, sum) {
        return Some((&SCALED_KERNEL, terms, bounds));
    }
    let terms = at_hand(pass, sum, Func::Add).map(Vec::from).or(is_at_hand(pass, sum).then(|| vec![sum]))?;
    Some((&KERNEL, terms, bounds))
}

pub(super) fn with_clamps(pass: &Pass) -> Pass {
    let mut rewritten = pass.clone();
    rewritten.rebuild(Vec::new(), |id, value, values, new| {
        let Some((kernel, terms, [low, high])) = recognise(pass, id) else { return appended(value, values) };
        let mut constant = |number: f64| {
            let kind = Kind::Constant(Scalar::Float(number));
            appended(
                Value { kind, dtype: DType::F32, range: Interval::of(DType::F32), axes: 0, reads_data: false },
                values,
            )
        };
        // Adding -0 changes nothing, and adding +0 raises -0 to a bound of +0.
        let mut args = Vec::from_iter(terms.iter().map(|&term| new[term]));
        args.extend((terms.len() % 2 == 1).then(|| constant(-0.0)));
        let zero = constant(if low.to_bits() == 0 { 0.0 } else { -0.0 });
        args.extend([constant(low), constant(high), zero]);
        let args = args.into_iter().map(|arg| (arg, DType::F32)).collect();
        let call = KernelCall { kernel, key: Vec::new(), args, output: DType::F32 };
        // No other back end sees this pass, so nothing reads the formula that the kernel stands for.
        appended(Value { kind: Kind::Kernel { result: zero, call }, ..value }, values)
    });
    rewritten.drop_unused_values();
    rewritten
}
