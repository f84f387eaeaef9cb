//! Results that TOSA leaves undefined, where a run that is not strict can tell.

use oploom::{DType, Device, Document, ErrorKind, Format, Graph, Result, Tensor, TensorType, TensorView, tosa};

use crate::common::devices;

/// `op` of an input and a constant that has been through another op, so that only folding finds its value.
fn with_constant(op: &'static oploom::OpDef, constant: i32) -> Result<Graph> {
    let mut graph = Graph::new();
    let (x, constant) =
        (graph.input("x", TensorType::new(DType::I32, &[2]))?, graph.constant(Tensor::from_vec(vec![constant], &[1])?));
    let copied = graph.apply(&tosa::IDENTITY, &[constant], &[])?[0];
    let y = graph.apply(op, &[x, copied], &[])?[0];
    graph.output("y", y).map(|()| graph)
}

fn function(results: &str, body: &str) -> Graph {
    let text = format!(
        "tosa.variable @v : tensor<1xi32>\nfunc.func @main(%flag: tensor<i1>, %x: tensor<1xi32>) -> {results} {{\n{body}\n}}"
    );
    Document::read(Format::Mlir, text.as_bytes(), &oploom::registry(), Default::default())
        .unwrap()
        .into_graph()
        .unwrap()
}

fn run(plan: &mut oploom::Plan, flag: bool, x: i32) -> Result<i32> {
    Ok(plan.run(&[TensorView::new(&[flag], &[])?, TensorView::new(&[x], &[1])?])?[0].as_slice::<i32>()?[0])
}

#[test]
fn a_constant_divisor_or_shift_is_checked_once() -> Result<()> {
    for device in devices() {
        for (op, bad, result) in [(&tosa::INTDIV, 0, [4, 3]), (&tosa::LOGICAL_LEFT_SHIFT, 32, [32, 24])] {
            let error = with_constant(op, bad)?.plan(&device)?.run(&[[8, 6][..].into()]).unwrap_err();
            assert_eq!((error.kind(), error.diagnostics()[0].op.as_deref()), (ErrorKind::Undefined, Some(op.name())));
            assert_eq!(with_constant(op, 2)?.plan(&device)?.run(&[[8, 6][..].into()])?[0].as_slice::<i32>()?, result);
        }
    }
    let outline = with_constant(&tosa::INTDIV, 2)?.outline(oploom::DeviceKind::Vulkan)?;
    assert_eq!(outline.shaders(oploom::Tuning::Plain)?.len(), 1, "a check that has passed is not run again");
    Ok(())
}

#[test]
fn folding_keeps_an_overflow_and_a_repeated_index() {
    let overflow = "%big = arith.constant dense<2147483647> : tensor<1xi32>
        %twice = tosa.add %big, %big : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
        %y = tosa.add %x, %twice : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
        return %y : tensor<1xi32>";
    let repeat = "%at = arith.constant dense<1> : tensor<1x2xi32>
        %rows = arith.constant dense<5> : tensor<1x2x1xi32>
        %y = tosa.scatter %rows, %at, %rows : (tensor<1x2x1xi32>, tensor<1x2xi32>, tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
        return %y : tensor<1x2x1xi32>";
    for (graph, says) in
        [(function("tensor<1xi32>", overflow), "overflows"), (function("tensor<1x2x1xi32>", repeat), "repeated")]
    {
        for device in devices() {
            let error = run(&mut graph.plan(&device).unwrap(), true, 1).unwrap_err();
            assert!(error.kind() == ErrorKind::Undefined && error.to_string().contains(says), "{error}");
        }
    }
}

#[test]
fn a_constant_fault_counts_only_on_a_branch_that_is_taken() {
    let body = "%zero = arith.constant dense<0> : tensor<1xi32>
        %y = tosa.cond_if %flag : tensor<i1> -> tensor<1xi32> {
          %q = tosa.intdiv %x, %zero : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
          tosa.yield %q : tensor<1xi32>
        } else {
          tosa.yield %x : tensor<1xi32>
        }
        return %y : tensor<1xi32>";
    for device in devices() {
        let plan = &mut function("tensor<1xi32>", body).plan(&device).unwrap();
        assert_eq!(
            [false, true].map(|flag| run(plan, flag, 7).map_err(|error| error.kind())),
            [Ok(7), Err(ErrorKind::Undefined)]
        );
    }
}

#[test]
fn a_constant_shift_of_a_product_is_checked_by_the_verifier() -> Result<()> {
    for (dtype, shift, is_defined) in [(DType::I32, 63i8, true), (DType::I32, 70, false), (DType::I16, 4, false)] {
        let mut graph = Graph::new();
        let (x, shift) =
            (graph.input("x", TensorType::new(dtype, &[3]))?, graph.constant(Tensor::from_vec(vec![shift], &[1])?));
        let fault = graph.apply(&tosa::MUL, &[x, x, shift], &[]).err().map(|error| error.kind());
        assert_eq!(fault, (!is_defined).then_some(ErrorKind::Undefined));
    }
    Ok(())
}

#[test]
fn a_variable_may_be_read_once_any_run_has_written_it() {
    // The read comes first in the text.
    let body = "%y = tosa.cond_if %flag : tensor<i1> -> tensor<1xi32> {
          %old = tosa.variable_read @v : tensor<1xi32>
          tosa.yield %old : tensor<1xi32>
        } else {
          tosa.variable_write @v, %x : tensor<1xi32>
          tosa.yield %x : tensor<1xi32>
        }
        return %y : tensor<1xi32>";
    let after = "tosa.cond_if %flag : tensor<i1> {
          tosa.yield
        } else {
          tosa.variable_write @v, %x : tensor<1xi32>
          tosa.yield
        }
        %y = tosa.variable_read @v : tensor<1xi32>
        return %y : tensor<1xi32>";
    let check = |graph: Graph, device: &Device| {
        let plan = &mut graph.plan(device).unwrap();
        for _ in 0..2 {
            let error = run(plan, true, 1).unwrap_err();
            assert!(
                error.kind() == ErrorKind::Undefined && error.to_string().contains("variable v is read before"),
                "{error}"
            );
            assert_eq!([run(plan, false, 2), run(plan, true, 3)], [Ok(2), Ok(2)]);
            plan.reset_variables().unwrap();
        }
    };
    for device in devices() {
        [body, after].into_iter().for_each(|body| check(function("tensor<1xi32>", body), &device));
    }
}
