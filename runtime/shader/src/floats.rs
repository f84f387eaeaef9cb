//! What a shader asks of the device's floats: rounding to nearest, no rearranging, and NaN, infinity and -0 kept.
//!
//! `VK_KHR_shader_float_controls2` gives that for every instruction. Without it, `SignedZeroInfNanPreserve` covers only
//! plain arithmetic and comparisons, so the other instructions are guarded or avoided. No shader relies on subnormals.

use rspirv::dr::Operand;
use spirv::{Capability, ExecutionMode, GlslStd450Op, Op};

use crate::builder::{Builder, Id, Type};
use oploom_math::{self as math, Real};

impl Builder {
    pub fn declare_float_modes(&self, main: Id) {
        self.require(Capability::RoundingModeRTE);
        self.with(|module| module.execution_mode(main, ExecutionMode::RoundingModeRTE, [32]));
        if self.target.limits.float_controls2 {
            self.require(Capability::FloatControls2);
            let no_fast_math = [self.ty(Type::Float), self.word(0)];
            self.with(|module| module.execution_mode_id(main, ExecutionMode::FPFastMathDefault, no_fast_math));
        } else {
            self.require(Capability::SignedZeroInfNanPreserve);
            self.with(|module| module.execution_mode(main, ExecutionMode::SignedZeroInfNanPreserve, [32]));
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
