//! What WebNN has beside its ops' own tests: the builder, limits, spellings and schedules.

use crate::common::Folder;
use oploom::webnn::{
    self, ArgMaxOptions, AveragePool2dOptions, Conv2dFilterLayout, Conv2dOptions, ConvTranspose2dFilterLayout,
    ConvTranspose2dOptions, GemmOptions, GraphBuilder, InputLayout, LstmOptions, MaxPool2dOptions, SplitOptions,
};
use oploom::{DType, Device, DeviceKind, ErrorKind, Result, Schedule, TensorType, TensorView, Value, tosa};
use serde_json::json;

#[test]
fn an_error_comes_at_its_call_and_adds_nothing() {
    let mut builder = GraphBuilder::new();
    let x = builder.input("x", DType::F32, &[2, 3]).unwrap();
    let error = builder.matmul(x, x).unwrap_err();
    assert_eq!((error.kind(), error.diagnostics()[0].op.as_deref()), (ErrorKind::Invalid, Some("webnn.matmul")));
    assert!(builder.input("x", DType::F32, &[1]).unwrap_err().to_string().contains("a name of its own"));
    assert!(builder.constant([1.0f32], &[2]).is_err());

    let mut other = GraphBuilder::new();
    let stranger = other.input("x", DType::F32, &[2, 3]).unwrap();
    assert!(builder.add(x, stranger).unwrap_err().to_string().contains("another graph"));
    assert!(other.build(&[]).is_err());

    let y = builder.relu(x).unwrap();
    assert_eq!(builder.build(&[("y", y)]).unwrap().outline(DeviceKind::Cpu).unwrap().steps().len(), 1);
}

#[test]
fn options_hold_operands_and_decide_the_results() -> Result<()> {
    let mut builder = GraphBuilder::new();
    let x = builder.input("x", DType::F32, &[2, 6])?;
    let best = builder.arg_max(x, 1, ArgMaxOptions { output_data_type: DType::I64, ..Default::default() })?;
    assert_eq!(builder.type_of(best)?, &TensorType::new(DType::I64, &[2]));
    assert_eq!(builder.split(x, 3, SplitOptions { axis: 1 })?.len(), 3);
    let parts = builder.split(x, [1, 5], SplitOptions { axis: 1 })?;
    assert_eq!(builder.type_of(parts[1])?, &TensorType::new(DType::F32, &[2, 5]));

    let (steps, weight) = (builder.reshape(x, &[12, 1, 1])?, builder.constant([0.5f32; 4], &[1, 4, 1])?);
    for (return_sequence, results) in [(false, 2), (true, 3)] {
        let options = LstmOptions { return_sequence, ..Default::default() };
        assert_eq!(builder.lstm(steps, weight, weight, 12, 1, options)?.len(), results);
    }

    let row = TensorView::new(&[1.0f32, 2.0], &[1, 2])?;
    let options = GemmOptions { b_transpose: true, c: Some(TensorView::new(&[10.0f32], &[])?), ..Default::default() };
    assert_eq!(webnn::gemm(row.clone(), row, options)?.as_slice::<f32>()?, [15.0]);
    Ok(())
}

#[test]
fn builders_of_two_dialects_share_a_graph() -> Result<()> {
    let mut builder = GraphBuilder::new();
    let x = builder.input("x", DType::I32, &[2])?;
    let zeros = tosa::GraphBuilder::on(&mut *builder).clz(x)?;
    let y = builder.neg(zeros)?;
    let outputs = builder.build(&[("y", y)])?.plan(&Device::cpu())?.run(&[TensorView::new(&[1, 256], &[2])?])?;
    assert_eq!(outputs[0].as_slice::<i32>()?, [-31, -23]);
    Ok(())
}

#[test]
fn sizes_at_the_end_of_their_range_are_refused() {
    let mut builder = GraphBuilder::new();
    let x = builder.input("x", DType::F32, &[2, 2, 2, 2]).unwrap();
    let huge = Conv2dOptions { padding: [u32::MAX; 4], dilations: [u32::MAX; 2], ..Default::default() };
    let errors = [
        builder.conv2d(x, x, huge),
        builder.tile(x, &[u32::MAX; 4]),
        builder.reshape(x, &[1 << 16, 1 << 16, 1 << 16, 1 << 16, 16]),
        builder.slice(x, &[u32::MAX; 4], &[2; 4], Default::default()),
    ];
    assert_eq!(errors.map(|error| error.unwrap_err().kind()), [ErrorKind::Invalid; 4]);
}

#[test]
fn limits_give_types_and_ranks() {
    let limits = webnn::CONV2D.limits();
    let ranks = Vec::from_iter(limits.iter().map(|operand| (operand.name, operand.min_rank, operand.max_rank)));
    assert_eq!(ranks, [("input", 4, Some(4)), ("filter", 4, Some(4)), ("bias", 1, Some(1)), ("output", 4, Some(4))]);

    let all = Folder::with("unused", "").json("ops");
    let matmul = all["ops"].as_array().unwrap().iter().find(|op| op["name"] == "webnn.matmul").unwrap();
    assert_eq!(matmul["operands"][0]["rankRange"], json!({ "min": 2, "max": null }));
    assert_eq!(matmul["operands"][0]["dataTypes"], json!(["float32", "float16"]));
}

/// The schedule of an op on an image of 8 channels, which is 9 by 10.
fn schedule(layout: InputLayout, op: impl FnOnce(&mut GraphBuilder, Value) -> Result<Value>) -> Schedule {
    let mut builder = GraphBuilder::new();
    let shape = if layout == InputLayout::Nchw { [2, 8, 9, 10] } else { [2, 9, 10, 8] };
    let image = builder.input("image", DType::F32, &shape).unwrap();
    let result = op(&mut builder, image).unwrap();
    builder.build(&[("result", result)]).unwrap().outline(DeviceKind::Cpu).unwrap().steps()[0].schedule()
}

#[test]
fn every_layout_gets_a_fast_schedule() {
    for layout in [InputLayout::Nchw, InputLayout::Nhwc] {
        for (groups, wanted) in [(1, Schedule::Contraction), (2, Schedule::Contraction), (8, Schedule::Window)] {
            use {Conv2dFilterLayout as Forward, ConvTranspose2dFilterLayout as Backward};
            let (part, padding) = (8 / groups as usize, [1; 4]);
            let filters = [
                (Forward::Oihw, [8, part, 3, 3]),
                (Forward::Hwio, [3, 3, part, 8]),
                (Forward::Ohwi, [8, 3, 3, part]),
                (Forward::Ihwo, [part, 3, 3, 8]),
            ];
            for (filter_layout, shape) in filters {
                let options =
                    Conv2dOptions { input_layout: layout, filter_layout, groups, padding, ..Default::default() };
                let found = schedule(layout, |builder, image| {
                    let filter = builder.input("filter", DType::F32, &shape)?;
                    builder.conv2d(image, filter, options)
                });
                assert_eq!(found, wanted, "{layout:?}, {filter_layout:?}, {groups} groups");
            }
            let filters = [
                (Backward::Iohw, [8, part, 3, 3]),
                (Backward::Hwoi, [3, 3, part, 8]),
                (Backward::Ohwi, [part, 3, 3, 8]),
            ];
            for (filter_layout, shape) in filters {
                let options = ConvTranspose2dOptions {
                    input_layout: layout,
                    filter_layout,
                    groups,
                    strides: [2, 2],
                    ..Default::default()
                };
                let found = schedule(layout, |builder, image| {
                    let filter = builder.input("filter", DType::F32, &shape)?;
                    builder.conv_transpose2d(image, filter, options)
                });
                assert_eq!(found, wanted, "{layout:?}, {filter_layout:?}, {groups} groups");
            }
        }
        let (window_dimensions, padding) = (Some([3, 3]), [1; 4]);
        let max = MaxPool2dOptions { layout, window_dimensions, padding, ..Default::default() };
        assert_eq!(schedule(layout, |builder, image| builder.max_pool2d(image, max)), Schedule::Window);
        let mean = AveragePool2dOptions { layout, window_dimensions, padding, ..Default::default() };
        assert_eq!(schedule(layout, |builder, image| builder.average_pool2d(image, mean)), Schedule::Window);
    }
}

/// A graph of one op on the constant `x`.
fn graph(x: serde_json::Value, op: &str, options: serde_json::Value) -> String {
    let operator = json!({ "name": op, "arguments": [{ "input": "x" }, { "options": options }], "outputs": "y" });
    json!({ "inputs": { "x": x }, "operators": [operator] }).to_string()
}

fn constant(shape: &[usize], data: serde_json::Value) -> serde_json::Value {
    json!({ "descriptor": { "dataType": "float32", "shape": shape }, "data": data, "constant": true })
}

fn result(folder: &Folder) -> Vec<f32> {
    let mut plan = oploom::load(folder.path("g.json")).unwrap().plan(&Device::cpu()).unwrap();
    plan.run(&[]).unwrap()[0].as_slice().unwrap().to_vec()
}

#[test]
fn older_spellings_are_read() {
    let run = |x, op, options| result(&Folder::with("g.json", graph(x, op, options)));
    let pool = json!({ "windowDimensions": [1, 2], "strides": [1, 2], "roundingType": "ceil" });
    assert_eq!(run(constant(&[1, 1, 1, 3], json!([1, 2, 3])), "maxPool2d", pool), [2.0, 3.0]);

    let matrix = json!({ "descriptor": { "dataType": "float32", "dimensions": [1, 4] }, "data": 7, "constant": true });
    assert_eq!(run(matrix, "softmax", json!({})), [0.25; 4]);
    let (status, said) =
        Folder::with("g.json", graph(constant(&[4], json!(7)), "softmax", json!({}))).run("verify g.json");
    assert!(status == 1 && said.contains("axis must be given"), "{said}");
}

#[test]
fn a_constant_may_be_in_a_file_beside_the_graph() {
    let naming = |file: &str, shape: &[usize]| {
        let folder = Folder::with("g.json", graph(constant(shape, json!({ "file": file })), "neg", json!({})));
        folder.save("x.npy", vec![1.0f32, -2.0], &[2]);
        folder
    };
    assert_eq!(result(&naming("x.npy", &[2])), [-1.0, 2.0]);
    let faults = [
        ("x.npy", 3, 1, "the shape is [2], but [3] is needed"),
        ("none.npy", 2, 2, "none.npy"),
        ("../x.npy", 2, 1, "in or below the graph's folder"),
        ("/x.npy", 2, 1, "in or below the graph's folder"),
    ];
    for (file, size, wanted, message) in faults {
        let (status, said) = naming(file, &[size]).run("verify g.json");
        assert!(status == wanted && said.contains(message), "{file}: {said}");
    }
}
