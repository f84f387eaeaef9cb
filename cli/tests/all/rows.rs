//! Softmax, the normalisations and a user's op of their form are one kernel, however their rows lie.

use oploom::{DType, DeviceKind, Tuning, webnn};

use crate::common::devices;
use crate::drawn::{Drawn, assert_agree, seeds};
use crate::mine;

fn normalised(seed: u64, shape: [usize; 2]) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let (is_own, axis) = (seed.is_multiple_of(3), drawn.rng.u32(..2));
    let dtype = if is_own { DType::F32 } else { drawn.pick(&[DType::F32, DType::F16]) };
    let x = drawn.input(dtype, &shape);
    let y = match seed % 3 {
        0 => drawn.op(&mine::UNIT_ROWS, &[x]),
        1 => drawn.webnn().softmax(x, axis).unwrap(),
        _ => drawn.graph.apply(&webnn::LAYER_NORMALIZATION, &[x], &[("axes", [axis].into())]).unwrap()[0],
    };
    drawn.giving(y)
}

#[test]
fn they_take_one_dispatch_and_no_other_memory() {
    for seed in seeds(24) {
        let drawn = normalised(seed, [200, 1000]);
        let outline = drawn.graph.outline(DeviceKind::Vulkan).unwrap();
        assert_eq!(outline.peak_bytes(), 2 * drawn.views()[0].spanned_bytes().len(), "seed {seed}");
        Tuning::ALL.iter().for_each(|&tuning| assert_eq!(outline.shaders(tuning).unwrap().len(), 1, "seed {seed}"));
    }
}

#[test]
fn a_row_that_fits_a_workgroup_is_read_once() {
    let mut drawn = Drawn::new(0);
    let x = drawn.input(DType::F32, &[64, 512]);
    let y = drawn.webnn().softmax(x, 1).unwrap();
    let shader = drawn.giving(y).graph.outline(DeviceKind::Vulkan).unwrap().shaders(Tuning::Desktop).unwrap().remove(0);
    let text = shader.assembly();
    let vector_loads = text.lines().filter(|line| line.contains("OpLoad %u32x4")).count();
    let invocations: usize =
        text.split("LocalSize ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok()).unwrap();
    assert!(!text.contains("Aligned 4"), "some elements are read one by one");
    assert_eq!(4 * vector_loads * invocations * shader.groups()[0] as usize, 64 * 512);
}

#[test]
fn every_device_agrees_with_the_reference_evaluator() {
    let shapes = [[1, 700], [3, 4100], [130, 5], [67, 64], [9, 1028], [300, 33], [2, 2]];
    for seed in seeds(44) {
        let drawn = normalised(seed, shapes[seed as usize % shapes.len()]);
        let wanted = drawn.reference();
        for device in devices() {
            let found = drawn.graph.plan(&device).unwrap().run(&drawn.views()).unwrap();
            assert_agree(&found[0], &wanted, &format!("seed {seed} on {device}"));
        }
    }
}
