//! Contractions and windows of many shapes give the reference evaluator's results at every instruction set.

use oploom::{CpuOptions, DType, Device, Isa, Scalar, Tensor, onnx, webnn};
use oploom_runtime::Guard;

use crate::drawn::{Drawn, seeds};
use crate::layers;

fn assert_exact(drawn: &Drawn, what: &str) {
    let numbers = |tensor: &Tensor| Vec::from_iter(tensor.view().scalars().map(Scalar::float));
    let wanted = numbers(&drawn.reference());
    for (isa, guard) in Isa::available().flat_map(|isa| [(isa, Guard::Before), (isa, Guard::After)]) {
        let mut options = CpuOptions::default();
        options.isa = isa;
        let found = guard.during(|| {
            let guarded = Vec::from_iter(drawn.inputs.iter().map(|input| input.view().to_tensor().unwrap()));
            drawn.graph.plan(&Device::cpu_with(options)?)?.run(&Vec::from_iter(guarded.iter().map(Tensor::view)))
        });
        let wrong = numbers(&found.unwrap()[0]).iter().zip(&wanted).position(|(found, wanted)| found != wanted);
        assert_eq!(wrong, None, "{what}, {isa}");
    }
}

#[test]
fn networks_whose_channels_come_first() {
    for seed in seeds(80) {
        assert_exact(&layers::network(seed), &format!("seed {seed}"));
    }
}

#[test]
fn transposed_convolutions() {
    for seed in seeds(60) {
        assert_exact(&layers::transposed_convolution(seed).0, &format!("seed {seed}"));
    }
}

#[test]
fn bytes_with_zero_points() {
    for seed in seeds(120) {
        assert_exact(&layers::product_of_bytes(seed), &format!("seed {seed}"));
    }
}

#[test]
fn no_pair_of_products_saturates() {
    // AVX2 takes weights of up to 64 as bytes, and any others as halves.
    for (weight, rows) in [-65, -64, 64, 65].into_iter().flat_map(|weight| [(weight, 1), (weight, 9)]) {
        let mut drawn = Drawn::new(0);
        let operands = [
            drawn.whole_input(DType::U8, &[rows, 22], 253..=255),
            drawn.weights(DType::I8, &[22, 40], weight..=weight),
            drawn.whole_input(DType::U8, &[], 0..=255),
        ];
        let y = drawn.op(&onnx::MAT_MUL_INTEGER, &operands);
        assert_exact(&drawn.giving(y), &format!("{rows} rows by weights of {weight}"));
    }
}

#[test]
fn the_second_factor_is_packed_turned_or_read_in_place() {
    // One row, few rows and many; ragged columns; and terms that go in one piece and in several.
    for [rows, depth, columns] in [[1, 70, 131], [5, 9, 8], [7, 300, 21], [26, 3, 48], [3, 1400, 17], [25, 270, 8]] {
        for (is_constant, is_transposed) in [(true, false), (false, false), (false, true)] {
            let mut drawn = Drawn::new(0);
            let x = drawn.whole_input(DType::F32, &[rows, depth], -3..=3);
            let shape = if is_transposed { [columns, depth] } else { [depth, columns] };
            let second = match is_constant {
                true => drawn.weights(DType::F32, &shape, -3..=3),
                false => drawn.whole_input(DType::F32, &shape, -3..=3),
            };
            let second = if is_transposed { drawn.transpose(second, &[1, 0]) } else { second };
            let (product, bias) =
                (drawn.op(&webnn::MATMUL, &[x, second]), drawn.weights(DType::F32, &[columns], -9..=9));
            let y = drawn.op(&webnn::ADD, &[product, bias]);
            assert_exact(&drawn.giving(y), &format!("{rows}x{depth}x{columns}, {is_constant}, {is_transposed}"));
        }
    }
}
