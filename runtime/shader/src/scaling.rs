//! Fixed-point scaling, which SPIR-V has no instruction for, as the 64-bit arithmetic that defines it.

use oploom_ir::{DType, Func};
use oploom_loops::{Kind, Stage, ValueId};

fn scaled(stage: &mut Stage, [value, multiplier, shift]: [ValueId; 3], rounds_twice: bool) -> ValueId {
    let [zero, one, longest_single, up, down] =
        [0i64, 1, 31, 1 << 30, -1 << 30].map(|number| stage.constant(number.into(), DType::I64));
    let mut apply = |func: Func, args: &[ValueId]| {
        stage.apply(func, args.to_vec(), if func == Func::Lt { DType::Bool } else { DType::I64 })
    };
    let places = apply(Func::Sub, &[shift, one]);
    let mut rounding = apply(Func::Shl, &[one, places]);
    if rounds_twice {
        let (is_negative, is_long) = (apply(Func::Lt, &[value, zero]), apply(Func::Lt, &[longest_single, shift]));
        let nudge = apply(Func::Select, &[is_negative, down, up]);
        let nudge = apply(Func::Select, &[is_long, nudge, zero]);
        rounding = apply(Func::Add, &[rounding, nudge]);
    }
    let product = apply(Func::Mul, &[value, multiplier]);
    let sum = apply(Func::Add, &[product, rounding]);
    apply(Func::Shr, &[sum, shift])
}

/// The stage with each scaling spelled out.
pub(crate) fn without_scalings(stage: &Stage) -> Stage {
    let is_scaling = |kind: &Kind| matches!(kind, Kind::Apply(Func::ScaleRound | Func::ScaleDoubleRound, _));
    if !stage.values.iter().any(|value| is_scaling(&value.kind)) {
        return stage.clone();
    }
    stage.rewritten(|import, target, id| {
        let value = Some(&stage.values[id]).filter(|value| is_scaling(&value.kind))?;
        let Kind::Apply(func, args) = &value.kind else { return None };
        let args = [0, 1, 2].map(|at| {
            let arg = import.value(target, args[at]);
            target.cast(arg, DType::I64)
        });
        let result = scaled(target, args, *func == Func::ScaleDoubleRound);
        Some(target.cast(result, value.dtype))
    })
}
