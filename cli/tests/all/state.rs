//! Variables and carried tensors: what a run writes of them, and what a failure leaves.

use oploom::{DType, Device, Dim, Document, Format, Graph, Outline, Result, Settings, Tensor, onnx, webnn};

use crate::common::devices;
use crate::drawn::assert_agree;
use crate::transformer::Model;

const DECODER: Model = Model { is_decoder: true, ..crate::open_sizes::ENCODER };

/// The most points of any stage.
fn longest_stage(outline: &Outline) -> usize {
    outline.steps().iter().flat_map(|step| step.stages()).map(|stage| stage.points()).max().unwrap_or(0)
}

#[test]
fn a_decoder_that_carries_its_caches_gives_what_one_that_is_handed_them_does() -> Result<()> {
    let carrying = DECODER.carrying_caches()?;
    let mut plans = devices().map(|device| carrying.plan(&device)).collect::<Result<Vec<_>>>()?;
    let mut handed = DECODER.graph()?.plan(&Device::cpu())?;
    let (mut caches, mut position) = ((0..4).map(|_| DECODER.empty_cache()).collect::<Result<Vec<_>>>()?, 0);
    for tokens in [5, 1, 1, 1, 9, 1, 1, 20, 1, 1, 100, 1, 1, 130, 1, 1] {
        let ids = DECODER.ids(position..position + tokens)?;
        caches = handed.run(&Vec::from_iter([&ids].into_iter().chain(&caches).map(Tensor::view)))?;
        let wanted = caches.remove(0);
        for plan in &mut plans {
            assert_agree(&plan.run(&[ids.view()])?[0], &wanted, &format!("from {position}"));
        }
        position += tokens;
    }
    for plan in &mut plans {
        assert_agree(&plan.carried("past.3")?, &caches[3], "the cache");
        plan.reset_variables()?;
        assert_eq!(plan.carried("past.0")?.shape(), [1, 2, 0, 16]);
        assert_eq!(plan.run(&[DECODER.ids(0..5)?.view()])?[0].shape(), [1, 5, 32]);
    }
    Ok(())
}

/// Appends `rows` to a cache, and picks one row of the result.
fn appending() -> Result<Graph> {
    let (mut builder, dims) = (onnx::GraphBuilder::new(), [2.into(), Dim::Unknown, 4.into()]);
    let (rows, index) = (builder.open_input("rows", DType::I32, &dims)?, builder.input("index", DType::I64, &[])?);
    let past = builder.open_input("past", DType::I32, &dims)?;
    let present = builder.concat(&[past, rows], 1)?;
    let picked = builder.gather(present, index, onnx::GatherOptions { axis: 1 })?;
    let mut graph = builder.build(&[("picked", picked), ("present", present)])?;
    graph.carry("present", "past", Tensor::zeros(DType::I32, &[2, 0, 4])?).map(|()| graph)
}

#[test]
fn appending_writes_only_the_new_rows_and_a_failure_leaves_the_cache_whole() -> Result<()> {
    for device in devices() {
        let mut plan = appending()?.plan(&device)?;
        let run = |plan: &mut oploom::Plan, value: i32, index: i64| {
            plan.run(&[
                Tensor::from_vec(vec![value; 8], &[2, 1, 4])?.view(),
                Tensor::from_vec(vec![index], &[])?.view(),
            ])
        };
        for step in 0..70 {
            assert_eq!(run(&mut plan, step, i64::from(step / 2))?[0].as_slice::<i32>()?, [step / 2; 8]);
            assert_eq!(longest_stage(plan.outline()), 8);
        }
        let error = run(&mut plan, -1, 71).unwrap_err();
        assert_eq!(Vec::from_iter(error.diagnostics().iter().map(|fault| fault.code)), ["require-failed"]);
        assert_eq!(run(&mut plan, 70, -1)?[0].as_slice::<i32>()?, [70; 8]);
        assert_eq!(
            plan.carried("past")?.as_slice::<i32>()?,
            Vec::from_iter((0..=70).flat_map(|step| [step; 4])).repeat(2)
        );
    }
    Ok(())
}

#[test]
fn a_carried_tensor_may_be_replaced_whole() -> Result<()> {
    let mut builder = webnn::GraphBuilder::new();
    let (x, state) = (builder.input("x", DType::I32, &[2])?, builder.input("state", DType::I32, &[2])?);
    let turned = builder.reverse(state, Default::default())?;
    let (next, seen) = (builder.add(turned, x)?, builder.neg(state)?);
    let mut graph = builder.build(&[("seen", seen), ("next", next)])?;
    assert!(graph.carry("next", "state", Tensor::zeros(DType::I32, &[3])?).is_err());
    graph.carry("next", "state", Tensor::from_vec(vec![1, 2], &[2])?)?;
    for device in devices() {
        let mut plan = graph.plan(&device)?;
        for wanted in [[-1, -2], [-12, -1], [-11, -12], [-22, -11]] {
            assert_eq!(plan.run(&[[10, 0][..].into()])?[0].as_slice::<i32>()?, wanted);
        }
    }
    Ok(())
}

const WRITE_ROW: &str = "module {
  tosa.variable @rows = dense<0> : tensor<1x999x4xi32>
  func.func @main(%at: tensor<1x1xi32>, %row: tensor<1x1x4xi32>, %from: tensor<1x1xi32>) -> tensor<1x1x4xi32> {
    %old = tosa.variable_read @rows : tensor<1x999x4xi32>
    %new = tosa.scatter %old, %at, %row : (tensor<1x999x4xi32>, tensor<1x1xi32>, tensor<1x1x4xi32>) -> tensor<1x999x4xi32>
    tosa.variable_write @rows, %new : tensor<1x999x4xi32>
    %read = tosa.gather %new, %from : (tensor<1x999x4xi32>, tensor<1x1xi32>) -> tensor<1x1x4xi32>
    return %read : tensor<1x1x4xi32>
  }
}";

#[test]
fn one_row_of_a_variable_is_written_in_place_and_a_failure_says_so() -> Result<()> {
    // The second reads the variable as it was, so that must be kept until then.
    for (text, is_in_place) in [(WRITE_ROW.to_owned(), true), (WRITE_ROW.replace("gather %new", "gather %old"), false)]
    {
        let graph =
            Document::read(Format::Mlir, text.as_bytes(), &oploom::registry(), Settings::default())?.into_graph()?;
        for device in devices() {
            let mut plan = graph.plan(&device)?;
            assert_eq!(longest_stage(plan.outline()) == 4, is_in_place);
            let mut run = |at: i32, value: i32, from: i32| {
                let inputs = [
                    Tensor::from_vec(vec![at], &[1, 1])?,
                    Tensor::from_vec(vec![value; 4], &[1, 1, 4])?,
                    Tensor::from_vec(vec![from], &[1, 1])?,
                ];
                plan.run(&inputs.each_ref().map(Tensor::view))?[0].view().to_vec::<i32>()
            };
            assert_eq!(run(5, 1, 5)?, [i32::from(is_in_place); 4]);
            assert_eq!(run(998, 2, 5)?, [1; 4]);
            let codes = Vec::from_iter(run(6, 3, 999).unwrap_err().diagnostics().iter().map(|fault| fault.code));
            assert_eq!(codes.last(), Some(&"state-changed"));
        }
    }
    Ok(())
}
