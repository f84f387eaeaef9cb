//! What a shader asks of the device's floats: rounding to nearest, no rearranging, and NaN, infinity and -0 kept.
//!
//! `VK_KHR_shader_float_controls2` gives that for every instruction. Without it, `SignedZeroInfNanPreserve` covers only
//! plain arithmetic and comparisons, so the other instructions are guarded or avoided. No shader relies on `f32`'s subnormals.

use rspirv::dr::Operand;
use spirv::{Capability, ExecutionMode, GlslStd450Op, Op};

use crate::HalfModes;
use crate::builder::{Builder, Id, Type, WORD};
use oploom_math::{self as math, Real};

impl Builder {
    pub fn declare_float_modes(&self, main: Id) {
        let declare = |capability: Capability, mode: ExecutionMode, width: u32| {
            self.require(capability);
            self.with(|module| module.execution_mode(main, mode, [width]));
        };
        let has_halves = self.has_declared(Type::Half) && self.target.limits.float16;
        for (ty, width) in [(Type::Float, 32)].into_iter().chain(has_halves.then_some((Type::Half, 16))) {
            declare(Capability::RoundingModeRTE, ExecutionMode::RoundingModeRTE, width);
            if self.target.limits.float_controls2 {
                self.require(Capability::FloatControls2);
                let no_fast_math = [self.ty(ty), self.word(0)];
                self.with(|module| module.execution_mode_id(main, ExecutionMode::FPFastMathDefault, no_fast_math));
            } else {
                declare(Capability::SignedZeroInfNanPreserve, ExecutionMode::SignedZeroInfNanPreserve, width);
            }
        }
        let modes = self.target.hardware.half_modes;
        if has_halves && modes != HalfModes::Unasked {
            declare(Capability::DenormPreserve, ExecutionMode::DenormPreserve, 16);
        }
        if has_halves && modes == HalfModes::WithDoubles {
            declare(Capability::DenormPreserve, ExecutionMode::DenormPreserve, 64);
            declare(Capability::RoundingModeRTE, ExecutionMode::RoundingModeRTE, 64);
        }
    }

    /// One of the instructions that give a whole number.
    pub fn rounding(&self, op: GlslStd450Op, x: Id) -> Id {
        let whole = self.glsl(op, Type::Float, &[x]);
        if self.target.limits.float_controls2 { whole } else { math::rounded(Real(self, x), Real(self, whole)).1 }
    }

    /// `a * b + c`, rounded once or twice.
    pub fn product_and_sum(&self, a: Id, b: Id, c: Id) -> Id {
        if self.target.limits.float_controls2 {
            return self.glsl(GlslStd450Op::Fma, Type::Float, &[a, b, c]);
        }
        (Real(self, a) * Real(self, b) + Real(self, c)).1
    }

    /// The least or the greatest of several floats, with NaN kept and -0 less than +0. Among positive floats the bits are in order,
    /// and among negative ones in reverse, so three extremes of integers decide it.
    pub fn extreme(&self, values: &[Id], is_greatest: bool) -> Id {
        let bits = Vec::from_iter(values.iter().map(|&value| self.op(Op::Bitcast, WORD, &[value])));
        let fold =
            |op: GlslStd450Op| bits[1..].iter().fold(bits[0], |so_far, &next| self.glsl(op, WORD, &[so_far, next]));
        let [most_positive, most_negative, nearest_zero] =
            [GlslStd450Op::SMax, GlslStd450Op::UMax, GlslStd450Op::UMin].map(fold);
        let [has_positive, has_negative] = [(most_positive, Op::SGreaterThanEqual), (most_negative, Op::SLessThan)]
            .map(|(bits, op)| self.test(op, bits, self.word(0)));
        // A NaN of the other sign is beyond that side's infinity.
        let (has_own, own, other, has_nan) = match is_greatest {
            true => (
                has_positive,
                most_positive,
                most_negative,
                self.test(Op::UGreaterThan, most_negative, self.word(f32::NEG_INFINITY.to_bits())),
            ),
            false => (
                has_negative,
                most_negative,
                most_positive,
                self.test(Op::SGreaterThan, most_positive, self.word(f32::INFINITY.to_bits())),
            ),
        };
        self.op(
            Op::Bitcast,
            Type::Float,
            &[self.select(WORD, has_nan, other, self.select(WORD, has_own, own, nearest_zero))],
        )
    }

    /// `total + a * b`, in a sum whose terms may be combined in any order.
    pub fn accumulate(&self, total: Id, a: Id, b: Id) -> Id {
        if self.target.limits.float_controls2 {
            return self.product_and_sum(a, b, total);
        }
        // These are not marked as exact, so the driver may fuse them.
        let loose = |op, args: [Id; 2]| self.emit(op, Some(self.ty(Type::Float)), args.map(Operand::IdRef));
        loose(Op::FAdd, [loose(Op::FMul, [a, b]), total])
    }
}
