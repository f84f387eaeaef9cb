//! Float ops over the whole range of `f32`, against their definitions in `f64`. The generated tests cannot see a spec
//! that loses digits, since they follow its formula.

use oploom::{DType, Device, Graph, OpDef, Result, TensorView, tosa, webnn};

use crate::common::devices;

fn run(op: &'static OpDef, device: &Device, inputs: &[&[f32]]) -> Result<Vec<f32>> {
    let (mut graph, views) = (Graph::new(), Vec::from_iter(inputs.iter().map(|&input| TensorView::from(input))));
    let values = views.iter().map(|view| graph.input("x", view.ty())).collect::<Result<Vec<_>>>()?;
    let result = graph.apply(op, &values, &[])?[0];
    graph.output("y", result)?;
    graph.plan(device)?.run(&views)?[0].view().to_vec()
}

/// Every binade, and closely the stretch in which exponentials leave the range.
fn sweep() -> Vec<f32> {
    let everywhere = (0..=u32::MAX).step_by(200_003).map(f32::from_bits).filter(|x| x.is_normal());
    everywhere.chain((-11_000..11_000).map(|step| step as f32 * 0.009_973)).chain([f32::MAX, f32::MIN]).collect()
}

fn ulps(found: f32, exact: f64) -> f64 {
    // A device may flush a subnormal factor, and no op here multiplies one by more than 16.
    let is_flushed = found == 0.0 && exact.abs() < 16.0 * f64::from(f32::MIN_POSITIVE);
    if found == exact as f32 || (found.is_nan() && exact.is_nan()) || is_flushed {
        return 0.0;
    }
    (f64::from(found) - exact).abs() / DType::F32.float_format().unwrap().ulp(exact)
}

#[test]
fn each_function_keeps_its_relative_accuracy() -> Result<()> {
    type Case = (&'static OpDef, fn(f64) -> f64, f64);
    let cases: [Case; 17] = [
        (&webnn::GELU, |x| x / 2.0 * libm::erfc(-x / std::f64::consts::SQRT_2), 12.0),
        (&webnn::SIGMOID, |x| 1.0 / (1.0 + (-x).exp()), 6.0),
        (&tosa::SIGMOID, |x| 1.0 / (1.0 + (-x).exp()), 6.0),
        (&webnn::SOFTPLUS, |x| x.max(0.0) + (-x.abs()).exp().ln_1p(), 8.0),
        (&webnn::ELU, |x| if x < 0.0 { x.exp_m1() } else { x }, 8.0),
        (&webnn::SOFTSIGN, |x| x / (1.0 + x.abs()), 2.0),
        (&webnn::HARD_SWISH, |x| x * (x + 3.0).clamp(0.0, 6.0) / 6.0, 3.0),
        (&webnn::TANH, f64::tanh, 4.0),
        (&webnn::ERF, libm::erf, 4.0),
        (&webnn::EXP, f64::exp, 4.0),
        (&webnn::LOG, f64::ln, 4.0),
        (&webnn::SIN, libm::sin, 4.0),
        (&webnn::COS, libm::cos, 4.0),
        (&webnn::TAN, libm::tan, 8.0),
        (&webnn::SQRT, f64::sqrt, 0.51),
        (&webnn::RECIPROCAL, f64::recip, 1.0),
        (&tosa::RSQRT, |x| x.sqrt().recip(), 2.0),
    ];
    let inputs = sweep();
    for device in devices() {
        for (op, exact, bound) in cases {
            for (&x, found) in inputs.iter().zip(run(op, &device, &[&inputs])?) {
                let error = ulps(found, exact(x.into()));
                assert!(error <= bound, "{op:?} of {x:e} is {found:e} on {device}, {error} ULP off");
            }
        }
    }
    Ok(())
}

#[test]
fn quotients_are_right_at_both_ends_of_the_range() -> Result<()> {
    let (a, b) = ([3e38, 1.0, 1e30, f32::INFINITY, -0.0, 2e-38], [3e38, 2e-34, 2e38, 3e38, 3e38, 3e-38]);
    for device in devices() {
        let found = run(&webnn::DIV, &device, &[&a, &b])?;
        assert_eq!(format!("{found:?}"), format!("{:?}", [0, 1, 2, 3, 4, 5].map(|at| a[at] / b[at])), "on {device}");
    }
    Ok(())
}

#[test]
fn an_extreme_of_subnormals_is_one_of_them() -> Result<()> {
    let (a, b) = ([-1e-40, 1e-40, 3e-39, -3e-39], [0.0, 2e-39, 1e-39, -1e-39]);
    for device in devices() {
        assert_eq!(run(&webnn::MIN, &device, &[&a, &b])?, [-1e-40, 1e-40, 1e-39, -3e-39], "on {device}");
        assert_eq!(run(&webnn::MAX, &device, &[&a, &b])?, [0.0, 2e-39, 3e-39, -1e-39], "on {device}");
        assert_eq!(run(&webnn::RELU, &device, &[&a])?, [0.0, 1e-40, 3e-39, 0.0], "on {device}");
        assert!(run(&webnn::SIGN, &device, &[&a])?.iter().all(|sign| [-1.0, 0.0, 1.0].contains(sign)), "on {device}");
    }
    Ok(())
}
