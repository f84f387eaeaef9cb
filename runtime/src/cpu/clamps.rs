//! Gives `min(max(a + b, low), high)` of `f32`, with constant bounds, to one shared kernel.
//!
//! It ends most layers. Known bounds let it keep NaN and the sign of zero with one instruction for each.

use oploom_ir::{DType, Func, Scalar};

use crate::kernel::{Body, Instance, Kernel};
use crate::nest::{Interval, KernelCall, Kind, Pass, Value, ValueId, appended};

struct Clamp;

impl Body for Clamp {
    type Args = (f32, f32, f32, f32, f32);
    type Output = f32;

    #[inline(always)]
    fn lane<const FMA: bool>((a, b, low, high, zero): Self::Args) -> f32 {
        let raised = if a + b < low { low } else { a + b };
        (if high < raised { high } else { raised }) + zero
    }
}

static KERNEL: Kernel = Kernel {
    root: 0,
    args: &[],
    generics: &[],
    instances: &[Instance::of::<Clamp, 0b11100>(&[]), Instance::listed::<Clamp, 0b11110>(&[])],
};

/// The terms, and the bounds.
fn recognise(pass: &Pass, id: ValueId) -> Option<(Vec<ValueId>, [f64; 2])> {
    let applied = |id: ValueId, func: Func| pass.binary(id, func).filter(|_| pass.values[id].dtype == DType::F32);
    let bounded =
        |id: ValueId, func: Func| applied(id, func).and_then(|[x, bound]| Some((x, pass.constant_of(bound)?.float())));
    let (raised, high) = bounded(id, Func::Min).unwrap_or((id, f64::INFINITY));
    let (sum, low) = bounded(raised, Func::Max)?;
    let is_at_hand = |&id: &ValueId| matches!(pass.values[id].kind, Kind::Load(_) | Kind::Kernel { .. });
    let terms = applied(sum, Func::Add).filter(|terms| terms.iter().all(is_at_hand)).map_or(vec![sum], Vec::from);
    let is_in_order = low < high && high.to_bits() != (-0f64).to_bits();
    (is_in_order && terms.iter().all(is_at_hand) && matches!(pass.values[id].kind, Kind::Kernel { .. }))
        .then_some((terms, [low, high]))
}

pub(super) fn with_clamps(pass: &Pass) -> Pass {
    let mut rewritten = pass.clone();
    rewritten.rebuild(Vec::new(), |id, value, values, new| {
        let Some((terms, [low, high])) = recognise(pass, id) else { return appended(value, values) };
        let mut constant = |number: f64| {
            let kind = Kind::Constant(Scalar::Float(number));
            appended(
                Value { kind, dtype: DType::F32, range: Interval::of(DType::F32), axes: 0, reads_data: false },
                values,
            )
        };
        // Adding -0 changes nothing, and adding +0 raises -0 to a bound of +0.
        let (second, zero) = (
            terms.get(1).map_or_else(|| constant(-0.0), |&term| new[term]),
            if low.to_bits() == 0 { 0.0 } else { -0.0 },
        );
        let args = [new[terms[0]], second, constant(low), constant(high), constant(zero)];
        let call = KernelCall {
            kernel: &KERNEL,
            key: Vec::new(),
            args: args.map(|arg| (arg, DType::F32)).into(),
            output: DType::F32,
        };
        // No other back end sees this pass, so nothing reads the formula that the kernel stands for.
        appended(Value { kind: Kind::Kernel { result: args[4], call }, ..value }, values)
    });
    rewritten.drop_unused_values();
    rewritten
}
