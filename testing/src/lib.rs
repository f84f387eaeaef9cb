//! Finds valid uses of ops: for the generated tests and benchmarks, which panic on a fault, and to explain an op.
#![forbid(unsafe_code)]

#[cfg(feature = "bench")]
pub mod bench;
mod data;
mod explain;
mod refusals;
mod results;
pub mod sample;
pub mod spirv;
mod targets;

use oploom_ir::{DType, Form, Scalar, TensorId};

pub use explain::{Explanation, explain};
pub use refusals::{broken_require, broken_rule};
pub use results::{examples, random, random_each, run_on_any_data};
#[cfg(feature = "vulkan")]
pub use targets::vulkan_device_with;
pub use targets::{Target, report_missing, vulkan_device, vulkan_devices};

/// A worked case from a spec.
pub struct Example {
    /// Each attribute's value.
    pub attributes: &'static [(Form, &'static [Scalar])],
    /// The choices of types to run it with.
    pub types: &'static [&'static [DType]],
    /// Each input and output, with a list of tensors spelled out.
    pub tensors: &'static [(TensorId, Written)],
}

/// A tensor's shape and elements.
pub type Written = (&'static [usize], &'static [Scalar]);

/// A generator that gives each test its own, repeatable, sequence. `OPLOOM_TEST_SEED` picks another.
fn rng(label: impl std::fmt::Debug) -> fastrand::Rng {
    let text = format!("{label:?}{}", std::env::var("OPLOOM_TEST_SEED").unwrap_or_default());
    fastrand::Rng::with_seed(text.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257).wrapping_add(byte.into())))
}

/// Whether `OPLOOM_TEST_QUICK=1` asks for few rounds of each random test.
pub fn is_quick() -> bool {
    std::env::var_os("OPLOOM_TEST_QUICK").is_some_and(|value| value == "1")
}

/// A generated test, which is one call on the op that its module calls `OP_`.
#[macro_export]
macro_rules! case {
    ($name:ident = $check:ident($($argument:expr),*)) => {
        #[test]
        fn $name() {
            $crate::$check(&OP_, $($argument),*);
        }
    };
}
