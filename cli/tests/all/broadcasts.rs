//! A short row that repeats is laid end to end, and tiles then take several rows as one.

use oploom::{DType, Device, webnn};

use crate::drawn::{Drawn, assert_agree, seeds};

#[test]
fn a_repeated_row_lines_up_whatever_rows_are_left_over() {
    for seed in seeds(24) {
        let mut drawn = Drawn::new(seed);
        let (dtype, width) = (drawn.pick(&[DType::F32, DType::I32, DType::F16]), drawn.pick(&[2, 3, 7, 20, 56, 250]));
        let rows = 3000 / width + drawn.rng.usize(..9000 / width);
        let (x, row) = (drawn.input(dtype, &[2, rows, width]), drawn.input(dtype, &[2, 1, width]));
        let mut y = drawn.op(&webnn::ADD, &[x, row]);
        if seed % 2 == 1 {
            y = drawn.op(&webnn::MUL, &[y, row]);
        }
        let drawn = drawn.giving(y);
        let found = drawn.graph.plan(&Device::cpu()).unwrap().run(&drawn.views()).unwrap();
        assert_agree(&found[0], &drawn.reference(), &format!("seed {seed}"));
    }
}
