//! Graphs whose sizes change from run to run.

mod random;

use oploom::{DType, Device, DeviceKind, Dim, Document, Format, Graph, Result, Settings, Tensor, onnx, webnn};

use crate::common::devices;
use crate::drawn::assert_agree;
use crate::transformer::Model;

pub const ENCODER: Model = Model { layers: 2, width: 32, heads: 2, words: 50, context: 300, is_decoder: false };

fn ones(shape: &[usize]) -> Tensor {
    Tensor::from_vec(vec![1f32; shape.iter().product()], shape).unwrap()
}

fn sum_of(a: &[Dim], b: &[Dim]) -> Result<Graph> {
    let mut builder = webnn::GraphBuilder::new();
    let (a, b) = (builder.open_input("a", DType::F32, a)?, builder.open_input("b", DType::F32, b)?);
    let sum = builder.add(a, b)?;
    builder.build(&[("sum", sum)])
}

#[test]
fn a_rule_on_an_open_size_has_the_message_that_it_has_on_a_fixed_one() -> Result<()> {
    let fixed = sum_of(&[5.into()], &[6.into()]).unwrap_err().to_string();
    for device in devices() {
        let mut plan = sum_of(&[Dim::Unknown], &[Dim::Unknown])?.plan(&device)?;
        assert_eq!(plan.run(&[ones(&[4]).view(), ones(&[4]).view()])?[0].as_slice::<f32>()?, [2.0; 4]);
        assert_eq!(plan.run(&[ones(&[5]).view(), ones(&[6]).view()]).unwrap_err().to_string(), fixed);
        assert_eq!(plan.run(&[ones(&[3]).view(), ones(&[1]).view()])?[0].as_slice::<f32>()?, [2.0; 3]);
    }
    Ok(())
}

#[test]
fn sizes_with_one_name_must_agree() -> Result<()> {
    let text = br#"{"inputs": {"a": {"descriptor": {"dataType": "float32", "shape": ["rows", 2]}},
        "b": {"descriptor": {"dataType": "float32", "shape": ["rows", "?"]}}},
        "operators": [{"name": "add", "arguments": [{"a": "a"}, {"b": "b"}], "outputs": "sum"}]}"#;
    let graph = Document::read(Format::WebnnJson, text, &oploom::registry(), Settings::default())?.into_graph()?;
    assert_eq!([0, 1].map(|axis| graph.inputs()[1].size_name(axis)), [Some("rows"), None]);
    let mut plan = graph.plan(&Device::cpu())?;
    assert_eq!(plan.run(&[ones(&[3, 2]).view(), ones(&[3, 1]).view()])?[0].shape(), [3, 2]);
    let error = plan.run(&[ones(&[3, 2]).view(), ones(&[1, 2]).view()]).unwrap_err();
    assert!(error.to_string().contains("size rows is 3 in input a, but 1 in input b"), "{error}");
    Ok(())
}

#[test]
fn an_index_is_checked_against_the_size_of_its_own_run() -> Result<()> {
    let mut builder = onnx::GraphBuilder::new();
    let (data, index) =
        (builder.open_input("data", DType::F32, &[Dim::Unknown])?, builder.input("index", DType::I64, &[1])?);
    let picked = builder.gather(data, index, Default::default())?;
    let graph = builder.build(&[("picked", picked)])?;
    for device in devices() {
        let mut plan = graph.plan(&device)?;
        assert_eq!(plan.run(&[ones(&[9]).view(), [7i64][..].into()])?[0].as_slice::<f32>()?, [1.0]);
        let error = plan.run(&[ones(&[6]).view(), [7i64][..].into()]).unwrap_err();
        assert!(error.to_string().contains("index 7 is outside an axis of size 6"), "{error}");
    }
    Ok(())
}

#[test]
fn shape_arithmetic_takes_no_step() -> Result<()> {
    let (graph, ids) = (ENCODER.graph()?, ENCODER.ids(0..9)?);
    for device in devices() {
        let plan = graph.plan_for(&device, &[ids.view()])?;
        let ops = Vec::from_iter(plan.outline().steps().iter().flat_map(|step| step.ops().iter().copied()));
        assert!(!ops.iter().any(|op| ["onnx.Shape", "onnx.Unsqueeze", "onnx.Concat"].contains(op)), "{ops:?}");
        assert_eq!(plan.outline().steps().len(), graph.outline_for(device.kind(), &[ids.view()])?.steps().len());
    }
    Ok(())
}

#[test]
fn an_encoder_agrees_with_the_reference_at_each_length() -> Result<()> {
    let graph = ENCODER.graph()?;
    let mut plans = devices().map(|device| graph.plan(&device)).collect::<Result<Vec<_>>>()?;
    for length in [7, 1, 20, 35, 7] {
        let ids = ENCODER.ids(0..length)?;
        let wanted = graph.trace_reference(&[ids.view()], |_, _| ())?.pop().unwrap().tensor;
        for plan in &mut plans {
            assert_agree(&plan.run(&[ids.view()])?[0], &wanted, &format!("{length} tokens"));
        }
    }
    Ok(())
}

#[test]
fn one_graph_serves_many_threads() -> Result<()> {
    let (graph, alone) = (ENCODER.graph()?, ENCODER.graph()?);
    let result = |graph: &Graph, device: &Device, first: usize| {
        let mut plan = graph.plan(device).unwrap();
        Vec::from_iter(
            (first..60).step_by(9).map(|length| plan.run(&[ENCODER.ids(0..length).unwrap().view()]).unwrap().remove(0)),
        )
    };
    for device in devices().take(2) {
        let (graph, device) = (&graph, &device);
        let found = std::thread::scope(|scope| {
            [1, 2, 3, 4]
                .map(|first| scope.spawn(move || result(graph, device, first)))
                .map(|thread| thread.join().unwrap())
        });
        for (first, found) in (1..).zip(found) {
            found
                .iter()
                .zip(result(&alone, &Device::cpu(), first))
                .for_each(|(found, wanted)| assert_agree(found, &wanted, "a thread"));
        }
    }
    Ok(())
}

#[test]
fn tensors_may_be_empty_where_their_dialect_allows() -> Result<()> {
    let mut builder = onnx::GraphBuilder::new();
    let [a, b] = ["a", "b"].map(|name| builder.open_input(name, DType::F32, &[Dim::Unknown, 2.into()]).unwrap());
    let joined = builder.concat(&[a, b], 0)?;
    let (flat, shape) =
        (builder.reshape(joined, &[-1], Default::default())?, builder.shape(joined, Default::default())?);
    let graph = builder.build(&[("flat", flat), ("shape", shape)])?;
    for device in devices() {
        let mut plan = graph.plan(&device)?;
        for [a, b] in [[0, 0], [3, 0], [0, 1], [4, 5], [1, 1], [6, 2], [0, 0]] {
            let outputs = plan.run(&[ones(&[a, 2]).view(), ones(&[b, 2]).view()])?;
            assert_eq!(outputs[0].as_slice::<f32>()?, vec![1.0; 2 * (a + b)]);
            assert_eq!(outputs[1].as_slice::<i64>()?, [(a + b) as i64, 2]);
        }
    }
    Ok(())
}

/// The divisor uses the coordinate that places the window, and that has no table on a long or an open axis.
#[test]
fn a_window_and_its_epilogue_may_share_a_coordinate() -> Result<()> {
    for (dim, length) in [(Dim::Unknown, 300), (20_000.into(), 20_000)] {
        let mut builder = webnn::GraphBuilder::new();
        let x = builder.open_input("x", DType::F32, &[1.into(), 2.into(), dim, 2.into()])?;
        let options = webnn::AveragePool2dOptions {
            window_dimensions: Some([3, 2]),
            padding: [1; 4],
            layout: webnn::InputLayout::Nhwc,
            ..Default::default()
        };
        let y = builder.average_pool2d(x, options)?;
        let graph = builder.build(&[("y", y)])?;
        for device in devices() {
            let found = graph.plan(&device)?.run(&[ones(&[1, 2, length, 2]).view()])?;
            assert_agree(&found[0], &ones(&[1, 2, length + 1, 2]), &format!("{length} on {device}"));
        }
    }
    Ok(())
}

#[test]
fn a_long_pad_has_no_table() -> Result<()> {
    let mut builder = webnn::GraphBuilder::new();
    let (length, options) = (1_000_000, webnn::PadOptions { mode: webnn::PadMode::Reflection, ..Default::default() });
    let x = builder.input("x", DType::I32, &[length])?;
    let padded = builder.pad(x, &[2], &[1], options)?;
    let graph = builder.build(&[("padded", padded)])?;
    let before = crate::counting::HELD.get();
    let plan = graph.plan(&Device::cpu());
    assert!(crate::counting::HELD.get() - before < length as isize, "{}", graph.outline(DeviceKind::Cpu)?.ir(0)?);
    let (counts, last) = (Vec::from_iter(0..length as i32), length as i32 - 1);
    assert_eq!(plan?.run(&[counts[..].into()])?[0].as_slice::<i32>()?, [&[2, 1], &counts[..], &[last - 1]].concat());
    Ok(())
}
