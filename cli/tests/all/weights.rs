//! Weights: held once, in their own type, and read from their files.

use std::fs;

use oploom::{DType, Device, DeviceKind, Dim, Graph, Isa, Result, Scalar, Tensor, Value, safetensors, tosa, webnn};
use serde_json::json;

use crate::common::{Folder, devices};
use crate::counting::HELD;
use crate::drawn::{Drawn, assert_agree, seeds};

fn constant(drawn: &mut Drawn, dtype: DType, shape: &[usize]) -> Value {
    let element = |_| match dtype.is_float() {
        true => Scalar::Float((drawn.rng.f64() - 0.5) / 64.0),
        false => Scalar::Int(drawn.rng.i128(dtype.int_range().0..=dtype.int_range().1)),
    };
    let elements = Vec::from_iter((0..shape.iter().product()).map(element));
    drawn.graph.constant(Tensor::from_scalars(dtype, shape, &elements).unwrap())
}

fn cast(drawn: &mut Drawn, value: Value, dtype: DType) -> Value {
    let op = if drawn.graph.type_of(value).unwrap().dtype == DType::BF16 { &tosa::CAST } else { &webnn::CAST };
    drawn.graph.apply_typed(op, &[value], &[], &[dtype.into()]).unwrap()[0]
}

/// Weights of type `dtype` that are held in a narrower one, spelled in one of several ways.
fn narrow_weights(drawn: &mut Drawn, dtype: DType, [depth, columns]: [usize; 2]) -> Value {
    let codes = drawn.pick(&[DType::F16, DType::BF16, DType::I8, DType::U8, DType::I4, DType::U4]);
    let is_transposed = drawn.rng.bool();
    let turned = |[a, b]: [usize; 2]| if is_transposed { [b, a] } else { [a, b] };
    let scales = turned(drawn.pick(&[[1, 1], [1, columns], [depth / 32, columns], [depth / 9, columns]]));
    let codes = if codes.is_float() && dtype == DType::F16 { dtype } else { codes };
    let held = constant(drawn, codes, &turned([depth, columns]));
    let weights = if codes.is_float() {
        cast(drawn, held, dtype)
    } else if codes.bits() == 8 && scales.contains(&1) && drawn.rng.bool() {
        let (wide, scale) = (cast(drawn, held, dtype), constant(drawn, dtype, &scales));
        drawn.op(&webnn::MUL, &[scale, wide])
    } else {
        let operands = [held, constant(drawn, dtype, &scales), constant(drawn, codes, &scales)];
        drawn.op(&webnn::DEQUANTIZE_LINEAR, &operands)
    };
    if is_transposed { drawn.transpose(weights, &[1, 0]) } else { weights }
}

fn cpus() -> impl Iterator<Item = Device> {
    Isa::available().map(|isa| {
        let mut options = oploom::CpuOptions::default();
        options.isa = isa;
        Device::cpu_with(options).unwrap()
    })
}

#[test]
fn narrow_weights_are_widened_as_they_are_multiplied() -> Result<()> {
    for seed in seeds(80) {
        let mut drawn = Drawn::new(seed);
        let (dtype, rows, shape) = (
            drawn.pick(&[DType::F32, DType::F32, DType::F16]),
            drawn.pick(&[1, 1, 2, 13]),
            [288, drawn.pick(&[64, 77, 104])],
        );
        let operands = [drawn.input(dtype, &[rows, shape[0]]), narrow_weights(&mut drawn, dtype, shape)];
        let (product, bias) = (drawn.op(&webnn::MATMUL, &operands), constant(&mut drawn, dtype, &shape[1..]));
        let sum = drawn.op(&webnn::ADD, &[product, bias]);
        let drawn = drawn.giving(sum);
        let outline = drawn.graph.outline(DeviceKind::Cpu)?;
        let text = (0..outline.steps().len()).map(|step| outline.ir(step)).collect::<Result<String>>()?;
        assert!(
            text.contains(if rows == 1 { "widened in registers" } else { "widened for each block" }),
            "seed {seed}: {text}"
        );
        let wanted = drawn.reference();
        for device in cpus().chain(devices().skip(1 + seed as usize % 4).take(1)) {
            assert_agree(
                &drawn.graph.plan(&device)?.run(&drawn.views())?[0],
                &wanted,
                &format!("seed {seed} on {device}"),
            );
        }
    }
    Ok(())
}

#[test]
fn weights_are_packed_once_for_every_use_size_and_plan() -> Result<()> {
    // The allocator counts only this thread, and does not see packed weights of 128 KiB or more, which are mapped.
    let mut options = oploom::CpuOptions::default();
    options.threads = 1;
    let device = Device::cpu_with(options)?;
    for (codes, side, most_bits) in
        [(DType::F32, 176, 32), (DType::F16, 240, 16), (DType::I8, 320, 10), (DType::U4, 416, 6)]
    {
        let mut drawn = Drawn::new(0);
        let mut x = drawn.webnn().open_input("x", DType::F32, &[Dim::Unknown, side.into()])?;
        let mut weights = constant(&mut drawn, codes, &[side, side]);
        if codes.is_float() {
            weights = cast(&mut drawn, weights, DType::F32);
        } else {
            let operands = [
                weights,
                constant(&mut drawn, DType::F32, &[side / 32, side]),
                constant(&mut drawn, codes, &[side / 32, side]),
            ];
            weights = drawn.op(&webnn::DEQUANTIZE_LINEAR, &operands);
        }
        for _ in 0..3 {
            x = drawn.op(&webnn::MATMUL, &[x, weights]);
        }
        let (graph, before) = (drawn.giving(x).graph, HELD.get());
        for rows in [1, 3, 17, 40] {
            graph.plan(&device)?.run(&[Tensor::zeros(DType::F32, &[rows, side])?.view()])?;
        }
        // The rest is for the programs, and the scales that they fold.
        let (held, packed) = ((HELD.get() - before) as usize, side * side * most_bits / 8);
        assert!((packed / 4 * 3..packed + 120_000).contains(&held), "{codes}: {held} bytes");
    }
    Ok(())
}

const SIDE: usize = 160;

/// A graph that multiplies a row by weights, which `data` names the file of.
fn product_of(data: serde_json::Value) -> String {
    let inputs = json!({
        "x": { "descriptor": { "dataType": "float32", "shape": ["rows", SIDE] } },
        "w": { "descriptor": { "dataType": "float32", "shape": [SIDE, SIDE] }, "constant": true, "data": data },
    });
    json!({ "inputs": inputs, "operators": [{ "name": "matmul", "arguments": [{ "a": "x" }, { "b": "w" }], "outputs": "y" }] }).to_string()
}

/// The first result of that graph for rows of ones.
fn first_result(graph: &Graph, rows: usize) -> Result<f32> {
    let ones = Tensor::from_vec(vec![1f32; rows * SIDE], &[rows, SIDE])?;
    Ok(graph.plan(&Device::cpu())?.run(&[ones.view()])?[0].as_slice()?[0])
}

/// A file with two tensors. Its header has this much padding, which decides how they are aligned.
fn safetensors_file(padding: usize) -> Vec<u8> {
    let bytes = 4 * SIDE * SIDE;
    let header = json!({
        "__metadata__": { "format": "pt" },
        "w": { "dtype": "F32", "shape": [SIDE, SIDE], "data_offsets": [0, bytes] },
        "wide": { "dtype": "F64", "shape": [1], "data_offsets": [bytes, bytes + 8] },
    });
    let header = format!("{:1$}", header.to_string(), 256 + padding);
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &2f32.to_le_bytes().repeat(SIDE * SIDE + 2)].concat()
}

#[test]
fn weights_come_from_safetensors() -> Result<()> {
    for (padding, data) in
        [(0, json!({ "file": "w.safetensors" })), (1, json!({ "file": "w.safetensors", "name": "w" }))]
    {
        let folder = Folder::with("graph.json", product_of(data));
        fs::write(folder.path("w.safetensors"), safetensors_file(padding)).unwrap();
        assert_eq!(first_result(&oploom::load(folder.path("graph.json"))?, 2)?, 2.0 * SIDE as f32);
        let file = safetensors::File::open(folder.path("w.safetensors"))?;
        assert_eq!(
            (file.names(), file.tensor("w")?.shape()),
            (vec!["w".to_owned(), "wide".to_owned()], &[SIDE; 2][..])
        );
        assert!(file.tensor("wide").unwrap_err().to_string().contains("F64"));
        assert!(file.tensor("v").unwrap_err().to_string().contains("no tensor called \"v\""));
    }
    let (folder, whole) =
        (Folder::with("graph.json", product_of(json!({ "file": "w.safetensors" }))), safetensors_file(0));
    for length in [0, 7, 100, whole.len() - 1] {
        fs::write(folder.path("w.safetensors"), &whole[..length]).unwrap();
        let (status, text) = folder.run("verify graph.json");
        assert!(status == 1 && text.contains("not a whole and valid .safetensors file"), "{text}");
    }
    Ok(())
}

#[test]
fn writing_over_a_mapped_file_corrupts_nothing() -> Result<()> {
    let folder = Folder::with("graph.json", product_of(json!({ "file": "w.npy" })));
    folder.save("w.npy", vec![1f32; SIDE * SIDE], &[SIDE, SIDE]);
    folder.save("x.npy", vec![2f32; SIDE * SIDE], &[SIDE, SIDE]);
    let replaced = oploom::load(folder.path("graph.json"))?;

    // The command replaces a file, so a graph keeps the one that it has mapped.
    assert_eq!(folder.run("run graph.json --input x=x.npy --output y=w.npy").0, 0);
    assert_eq!(first_result(&replaced, 1)?, SIDE as f32);
    assert_eq!(oploom::npy::load(folder.path("w.npy"), None)?.as_slice::<f32>()?, [2.0 * SIDE as f32; SIDE * SIDE]);

    // A file that is written in place is noticed, unless its weights have been packed already.
    let [packed, unread] = [(); 2].map(|()| oploom::load(folder.path("graph.json")).unwrap());
    let wanted = first_result(&packed, 1)?;
    folder.save("w.npy", vec![0u8], &[1]);
    assert_eq!(first_result(&packed, 5)?, wanted);
    assert_eq!(first_result(&unread, 1).unwrap_err().diagnostics()[0].code, "changed-file");
    Ok(())
}
