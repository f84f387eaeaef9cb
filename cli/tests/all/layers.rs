//! Seeded layers of networks. Their floats are small whole numbers, so that no order of a sum rounds.

use oploom::{DType, Value, onnx, webnn};

use crate::drawn::Drawn;

fn shape_of(drawn: &Drawn, value: Value) -> Vec<usize> {
    drawn.graph.type_of(value).unwrap().shape.sizes().unwrap()
}

/// A convolution of an image whose channels come before its rows. It may have groups, a stride and a dilation.
pub fn convolution(drawn: &mut Drawn, image: Value) -> Value {
    let channels = shape_of(drawn, image)[1];
    let groups = if channels.is_multiple_of(2) { drawn.pick(&[1, 1, 2, channels]) } else { drawn.pick(&[1, channels]) };
    let results = groups * if groups == channels { 1 } else { drawn.pick(&[8, 12, 17]) };
    let [side, stride, dilation] = [[1, 3], [1, 2], [1, 2]].map(|choices| drawn.pick(&choices));
    let filter = drawn.weights(DType::F32, &[results, channels / groups, side as usize, side as usize], -1..=1);
    let options = webnn::Conv2dOptions {
        padding: [side / 2 * dilation; 4],
        strides: [stride; 2],
        dilations: [dilation; 2],
        groups: groups as u32,
        ..Default::default()
    };
    drawn.webnn().conv2d(image, filter, options).unwrap()
}

/// Something that stands between the convolutions of a network.
fn between(drawn: &mut Drawn, image: Value) -> Value {
    match drawn.rng.usize(..6) {
        0 => drawn.op(&webnn::RELU, &[image]),
        1 => {
            let window = [("windowDimensions", [3u32, 3].into()), ("padding", [1u32; 4].into())];
            drawn.graph.apply(&webnn::MAX_POOL2D, &[image], &window).unwrap()[0]
        }
        2 => {
            let bias = drawn.weights(DType::F32, &[shape_of(drawn, image)[1], 1, 1], -3..=3);
            drawn.op(&webnn::ADD, &[image, bias])
        }
        3 => {
            let peak = drawn.reduce(&webnn::REDUCE_MAX, image, &[2, 3]);
            drawn.op(&webnn::MIN, &[image, peak])
        }
        4 => {
            let (other, axis) = (drawn.op(&webnn::NEG, &[image]), drawn.rng.u32(1..4));
            drawn.webnn().concat(&[image, other], axis).unwrap()
        }
        _ => image,
    }
}

/// Two or three convolutions, with other layers between them.
pub fn network(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let shape = [drawn.rng.usize(1..3), drawn.pick(&[8, 9, 16]), drawn.rng.usize(3..6), drawn.rng.usize(3..7)];
    let mut image = drawn.whole_input(DType::F32, &shape, -2..=2);
    for _ in 0..drawn.rng.usize(1..3) {
        image = convolution(&mut drawn, image);
        image = between(&mut drawn, image);
    }
    let y = convolution(&mut drawn, image);
    drawn.giving(y)
}

/// A transposed convolution, with the terms of each result that are not zeros between its pixels.
pub fn transposed_convolution(seed: u64) -> (Drawn, usize) {
    let mut drawn = Drawn::new(seed);
    let (channels, results) = (drawn.rng.usize(1..4), drawn.pick(&[1, 3, 16]));
    let [strides, taps, size] = [2..5, 1..7, 4..7].map(|range| [(); 2].map(|()| drawn.rng.usize(range.clone())));
    let image = drawn.whole_input(DType::F32, &[1, channels, size[0], size[1]], -9..=9);
    let filter = drawn.weights(DType::F32, &[channels, results, taps[0], taps[1]], -9..=9);
    let options = webnn::ConvTranspose2dOptions {
        padding: [(); 4].map(|()| drawn.rng.u32(..2)),
        strides: strides.map(|stride| stride as u32),
        output_padding: strides.map(|stride| drawn.rng.u32(..stride as u32)),
        ..Default::default()
    };
    let y = drawn.webnn().conv_transpose2d(image, filter, options).unwrap();
    (drawn.giving(y), channels * taps[0].div_ceil(strides[0]) * taps[1].div_ceil(strides[1]))
}

/// Bytes of the type's whole range, as an input or as a constant.
fn bytes(drawn: &mut Drawn, dtype: DType, shape: &[usize], is_constant: bool) -> Value {
    let range = dtype.int_range().0 as i64..=dtype.int_range().1 as i64;
    if is_constant { drawn.weights(dtype, shape, range) } else { drawn.whole_input(dtype, shape, range) }
}

/// A product of bytes, whose zero points may come with the run, and may differ from column to column.
pub fn product_of_bytes(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let [left, right] = [(); 2].map(|()| drawn.pick(&[DType::U8, DType::I8]));
    let (rows, depth, columns) = (drawn.rng.usize(1..9), drawn.pick(&[3, 8, 13]), drawn.pick(&[8, 19, 40]));
    let is_convolution = drawn.rng.bool();
    let shapes = match is_convolution {
        true => [vec![1, depth, rows, 3], vec![columns, depth, 3, 3]],
        false => [vec![rows, depth], vec![depth, columns]],
    };
    let [is_first_known, is_second_known, is_per_column] = [(); 3].map(|()| drawn.rng.bool());
    let is_reduced = right == DType::I8 && drawn.rng.bool();
    let operands = [
        bytes(&mut drawn, left, &shapes[0], false),
        if is_reduced {
            drawn.weights(right, &shapes[1], -64..=64)
        } else {
            bytes(&mut drawn, right, &shapes[1], true)
        },
        bytes(&mut drawn, left, &[], is_first_known),
        bytes(&mut drawn, right, &[columns][..usize::from(is_per_column)], is_second_known),
    ];
    // Weights of a reduced range have no zero point.
    let operands = &operands[..if is_reduced { 3 } else { 4 }];
    let y = match is_convolution {
        true => drawn.graph.apply(&onnx::CONV_INTEGER, operands, &[("pads", [1u32; 4].into())]).unwrap()[0],
        false => drawn.op(&onnx::MAT_MUL_INTEGER, operands),
    };
    drawn.giving(y)
}
