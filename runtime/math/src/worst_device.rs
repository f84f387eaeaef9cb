//! Holds the shaders' float functions to their bounds on a model of the worst device that Vulkan allows.

use oploom_ir::DType;

use super::{Machine, Real, RealOp, Word, WordOp};
use crate::float::Cpu;

/// It flushes subnormals, divides by way of a reciprocal, and is this many steps off in each quotient and root.
#[derive(Clone, Copy)]
struct Worst(i32);

const DEVICES: [Worst; 3] = [Worst(-1), Worst(0), Worst(1)];
const EXACT: Cpu<false> = Cpu;

fn flushed(x: f32) -> f32 {
    if x.is_subnormal() { 0f32.copysign(x) } else { x }
}

impl Worst {
    fn nudged(self, x: f32) -> f32 {
        let moved = f32::from_bits(x.to_bits().wrapping_add_signed(self.0));
        if x.is_normal() && moved.is_normal() { moved } else { x }
    }

    fn quotient(self, a: f32, b: f32) -> f32 {
        super::quotient(Real(self, a), Real(self, b)).1
    }

    /// The instruction may assume that its argument is an ordinary number.
    fn root(self, x: f32) -> f32 {
        let rough =
            |x: Real<Worst>| Real(self, if x.1.is_normal() { self.nudged(self.nudged(x.1.sqrt())) } else { 7.0 });
        super::root(Real(self, x), rough).1
    }
}

macro_rules! exact {
    ($($name:ident($($arg:ident: $ty:ty),*) -> $result:ty;)*) => {$(
        fn $name(self, $($arg: $ty),*) -> $result {
            EXACT.$name($($arg),*)
        }
    )*};
}

impl Machine for Worst {
    const FLUSHES: bool = true;
    type Real = f32;
    type Word = u32;
    type Mask = bool;

    fn real_op(self, op: RealOp, a: f32, b: f32) -> f32 {
        let (a, b) = (flushed(a), flushed(b));
        flushed(match op {
            RealOp::Div => self.nudged(a * flushed(1.0 / b)),
            _ => EXACT.real_op(op, a, b),
        })
    }

    fn mul_add(self, a: f32, b: f32, c: f32) -> f32 {
        self.real_op(RealOp::Add, self.real_op(RealOp::Mul, a, b), c)
    }

    fn real_less(self, a: f32, b: f32) -> bool {
        flushed(a) < flushed(b)
    }

    fn real_equal(self, a: f32, b: f32) -> bool {
        flushed(a) == flushed(b)
    }

    exact! {
        real(value: f32) -> f32;
        word(value: u32) -> u32;
        word_op(op: WordOp, a: u32, b: u32) -> u32;
        to_bits(a: f32) -> u32;
        with_bits(a: u32) -> f32;
        to_real(a: u32) -> f32;
        word_less(a: u32, b: u32) -> bool;
        and(a: bool, b: bool) -> bool;
        not(a: bool) -> bool;
        select_real(mask: bool, yes: f32, no: f32) -> f32;
        select_word(mask: bool, yes: u32, no: u32) -> u32;
    }
}

fn special() -> impl Iterator<Item = f32> + Clone {
    let sizes = [0.0, 1e-45, 1e-39, 3e-39, f32::MIN_POSITIVE, 2e-34, 0.7, 1.0, 3.0, 1e38, 3e38, f32::MAX];
    sizes.into_iter().chain([f32::INFINITY, f32::NAN]).flat_map(|size| [size, -size])
}

fn sweep() -> impl Iterator<Item = f32> {
    (0..=u32::MAX).step_by(20_011).map(f32::from_bits).chain(special())
}

/// The steps from `exact`. A result at the bottom of the normal range, or below, may be flushed.
fn ulps(found: f32, exact: f64) -> f64 {
    let is_flushed = found == 0.0 && exact.abs() < 1.001 * f64::from(f32::MIN_POSITIVE);
    match exact as f32 {
        rounded if found.is_nan() || rounded.is_nan() => {
            if found.is_nan() && rounded.is_nan() {
                0.0
            } else {
                f64::INFINITY
            }
        }
        rounded if found.is_sign_negative() != rounded.is_sign_negative() => f64::INFINITY,
        rounded if found == rounded || is_flushed => 0.0,
        _ => (f64::from(found) - exact).abs() / DType::F32.float_format().unwrap().ulp(exact),
    }
}

#[test]
fn a_quotient_is_within_half_a_step() {
    let pairs = sweep().flat_map(|x| [(1.0, x), (x, 0.7), (x, x), (x, 3e38), (2e-38, x)]);
    for (a, b) in pairs.chain(special().flat_map(|a| special().map(move |b| (a, b)))) {
        for found in DEVICES.map(|device| device.quotient(a, b)) {
            let error = ulps(found, f64::from(flushed(a)) / f64::from(flushed(b)));
            assert!(error <= 0.501, "{a:e} / {b:e} is {found:e}, {error} ULP off");
        }
    }
}

#[test]
fn a_root_is_within_half_a_step() {
    // The greatest float's rough root may have a square that overflows, and is then left as it is.
    for x in sweep().filter(|&x| x != f32::MAX) {
        for found in DEVICES.map(|device| device.root(x)) {
            let error = ulps(found, f64::from(flushed(x)).sqrt());
            assert!(error <= 0.501, "sqrt({x:e}) is {found:e}, {error} ULP off");
        }
    }
}

#[test]
fn the_functions_keep_their_bounds() {
    type Case = (&'static str, fn(Real<Worst>) -> Real<Worst>, fn(f64) -> f64, f64);
    let cases: [Case; 8] = [
        ("exp", super::exp, libm::exp, 4.0),
        ("log", super::log, libm::log, 4.0),
        ("tanh", super::tanh, libm::tanh, 4.0),
        ("erf", super::erf, libm::erf, 4.0),
        ("sin", super::sin, libm::sin, 4.0),
        ("cos", super::cos, libm::cos, 4.0),
        ("erfc", super::erfc, libm::erfc, 10.0),
        ("normal_cdf", super::normal_cdf, |x| libm::erfc(-x / std::f64::consts::SQRT_2) / 2.0, 10.0),
    ];
    for (name, ours, exact, bound) in cases {
        for (x, device) in sweep().zip(DEVICES.into_iter().cycle()) {
            let found = ours(Real(device, x)).1;
            // A device may read a subnormal operand as zero.
            let error = ulps(found, exact(x.into())).min(ulps(found, exact(flushed(x).into())));
            assert!(error <= bound, "{name}({x:e}) is {found:e}, {error} ULP off");
        }
    }
}

#[test]
fn an_extreme_is_one_of_its_operands() {
    for (a, b) in special().flat_map(|a| special().map(move |b| (a, b))) {
        let found = [super::min, super::max].map(|extreme| extreme(Real(Worst(0), a), Real(Worst(0), b)).1);
        if a.is_nan() || b.is_nan() {
            assert!(found.iter().all(|extreme| extreme.is_nan()), "{a:e} and {b:e}");
        } else {
            let ordered = if a.total_cmp(&b).is_le() { [a, b] } else { [b, a] };
            assert_eq!(found.map(f32::to_bits), ordered.map(f32::to_bits), "{a:e} and {b:e}");
        }
    }
}

#[test]
fn a_rounding_keeps_what_its_instruction_may_lose() {
    for x in special().chain([-0.3, 8_388_607.5]) {
        let rough = if x.is_finite() { x.ceil() + 0.0 } else { 7.0 };
        assert_eq!(super::rounded(Real(Worst(0), x), Real(Worst(0), rough)).1.to_bits(), x.ceil().to_bits(), "{x:e}");
    }
}

#[test]
fn narrow_floats_keep_their_subnormals() {
    for dtype in [DType::Fp8E4M3, DType::Fp8E5M2, DType::F16, DType::BF16] {
        let format = dtype.float_format().unwrap();
        for bits in (0..1 << dtype.bits()).filter(|&bits| !format.decode(bits).is_nan()) {
            assert_eq!(super::encode(super::decode(Word(Worst(0), bits), format), format).1, bits, "{dtype}");
        }
    }
}
