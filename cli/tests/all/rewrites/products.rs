//! The rewrites that lay out, split and share contractions.

use oploom::{DType, webnn};
use oploom_loops::rewrite::Prologues;
use oploom_loops::{Form, Interval, Kernel, Stage};

use super::{Wishes, checked};
use crate::drawn::{Drawn, seeds};
use crate::layers;

fn products(kernels: &[Kernel]) -> impl Iterator<Item = &Stage> {
    kernels.iter().flat_map(|kernel| &kernel.stages).filter(|stage| stage.form != Form::Plain)
}

fn stored_factors(multiplies_bytes: bool) -> Wishes {
    let byte_weights = multiplies_bytes.then_some(Interval::of(DType::I8));
    Wishes { prologues: Some(Prologues { byte_weights }), channels_last: true, ..Wishes::default() }
}

#[test]
fn a_network_gives_the_same_with_its_channels_innermost() {
    for seed in seeds(40) {
        checked(&layers::network(seed), Wishes { joins: seed % 2 == 0, ..stored_factors(false) }, seed);
    }
}

#[test]
fn only_the_last_convolution_writes_channels_apart() {
    let mut drawn = Drawn::new(0);
    let mut image = drawn.whole_input(DType::F32, &[1, 16, 3, 5], -2..=2);
    for _ in 0..3 {
        let filter = drawn.weights(DType::F32, &[16, 16, 1, 1], -1..=1);
        image = drawn.webnn().conv2d(image, filter, Default::default()).unwrap();
    }
    let kernels = checked(&drawn.giving(image), stored_factors(false), 0);
    let along_lanes = |stage: &Stage| {
        let lanes = stage.lane_axis().unwrap();
        (stage.axes[lanes].extent.get(), stage.stored().unwrap().strides[lanes].get())
    };
    assert_eq!(Vec::from_iter(products(&kernels).map(along_lanes)), [(16, 1), (16, 1), (16, 15)]);
}

#[test]
fn a_transposed_convolution_takes_only_the_taps_that_count() {
    for seed in seeds(60) {
        let (drawn, terms) = layers::transposed_convolution(seed);
        let kernels = checked(&drawn, if seed % 2 == 0 { stored_factors(false) } else { Wishes::default() }, seed);
        assert!(kernels.iter().flat_map(|kernel| &kernel.stages).all(|stage| stage.terms() <= terms), "seed {seed}");
    }
}

#[test]
fn zero_points_leave_a_product_of_bytes() {
    let is_of_bytes = |&seed: &u64| {
        let kernels = checked(&layers::product_of_bytes(seed), stored_factors(true), seed);
        products(&kernels).any(|stage| {
            let factors = stage.contraction().map(|parts| parts.factors.map(|factor| stage.stored_factor(factor)));
            matches!(factors, Some([Some(first), Some(second)]) if (first.dtype, second.dtype) == (DType::U8, DType::I8))
        })
    };
    // A padded image is not summed for the sake of its weights' zero points.
    assert!(3 * seeds(80).filter(is_of_bytes).count() > seeds(80).count());
}

#[test]
fn a_repeated_product_is_computed_once() {
    for is_repeated in [true, false] {
        let mut drawn = Drawn::new(0);
        let (x, weights) = (drawn.input(DType::F32, &[4, 5]), drawn.input(DType::F32, &[5, 6]));
        let others = if is_repeated { weights } else { drawn.input(DType::F32, &[5, 6]) };
        let [first, second] = [weights, others].map(|weights| drawn.op(&webnn::MATMUL, &[x, weights]));
        let second = drawn.op(&webnn::RELU, &[second]);
        let y = drawn.op(&webnn::ADD, &[first, second]);
        let kernels = checked(&drawn.giving(y), Wishes::default(), 0);
        assert_eq!(products(&kernels).count(), if is_repeated { 1 } else { 2 });
    }
}

#[test]
fn products_of_one_input_share_a_kernel() {
    let mut drawn = Drawn::new(0);
    let x = drawn.input(DType::F32, &[4, 5]);
    let [queries, keys] = [(); 2].map(|()| {
        let weights = drawn.weights(DType::F32, &[5, 6], -3..=3);
        let product = drawn.op(&webnn::MATMUL, &[x, weights]);
        drawn.webnn().reverse(product, Default::default()).unwrap()
    });
    let keys = drawn.transpose(keys, &[1, 0]);
    let y = drawn.op(&webnn::MATMUL, &[queries, keys]);
    let kernels = checked(&drawn.giving(y), Wishes { joins: true, ..stored_factors(false) }, 0);
    assert_eq!(products(&kernels[..1]).count(), 2);
}
