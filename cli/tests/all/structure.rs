//! Branches, loops and variables, built in Rust and run on each device.

use std::sync::Arc;

use oploom::{
    DType, Device, ErrorKind, Graph, Level, Plan, Result, Settings, Shape, Tensor, TensorType, TensorView, Value, tosa,
};

fn devices() -> impl Iterator<Item = Device> {
    [Device::cpu()].into_iter().chain(oploom_testing::vulkan_device())
}

fn ints(sizes: &[usize]) -> TensorType {
    TensorType::new(DType::I32, sizes)
}

fn build(
    settings: Settings,
    inputs: &[TensorType],
    body: impl FnOnce(&mut Graph, &[Value]) -> Result<Vec<Value>>,
) -> Result<Arc<Graph>> {
    let mut graph = Graph::with_settings(settings);
    let inputs = inputs.iter().map(|ty| graph.input("x", ty.clone())).collect::<Result<Vec<_>>>()?;
    body(&mut graph, &inputs)?.into_iter().try_for_each(|value| graph.output("y", value))?;
    Ok(Arc::new(graph))
}

fn region(inputs: &[TensorType], body: impl FnOnce(&mut Graph, &[Value]) -> Result<Vec<Value>>) -> Arc<Graph> {
    build(Settings::default(), inputs, body).unwrap()
}

fn number(graph: &mut Graph, value: i32) -> Value {
    graph.constant(Tensor::from_vec(vec![value], &[1]).unwrap())
}

fn run(plan: &mut Plan, inputs: &[&[i32]]) -> Result<Vec<Vec<i32>>> {
    plan.run(&Vec::from_iter(inputs.iter().map(|&input| TensorView::from(input))))?
        .iter()
        .map(|output| output.view().to_vec())
        .collect()
}

/// Counts `n` down while `(a, b)` becomes `(b, a + b)`, so that one result is another's input.
fn fibonacci(settings: Settings) -> Arc<Graph> {
    let types = [ints(&[1]), ints(&[1]), ints(&[1])];
    let goes_on = region(&types, |graph, x| {
        let zero = number(graph, 0);
        graph.apply(&tosa::GREATER, &[x[0], zero], &[])
    });
    let body = region(&types, |graph, x| {
        let one = number(graph, 1);
        Ok(vec![graph.apply(&tosa::SUB, &[x[0], one], &[])?[0], x[2], graph.apply(&tosa::ADD, &[x[1], x[2]], &[])?[0]])
    });
    build(settings, &types, |graph, x| graph.apply_regions(&tosa::WHILE_LOOP, x, [goes_on, body], &[])).unwrap()
}

#[test]
fn a_loop_carries_its_values() {
    for device in devices() {
        let mut plan = fibonacci(Settings::default()).plan(&device).unwrap();
        assert_eq!(run(&mut plan, &[&[10], &[0], &[1]]).unwrap(), [[0], [55], [89]]);
        assert_eq!(run(&mut plan, &[&[0], &[3], &[4]]).unwrap(), [[0], [3], [4]]);
    }
}

#[test]
fn a_loop_past_the_limit_is_an_error() {
    let mut settings = Settings::default();
    settings.set_limit(oploom::Limit::LoopTurns, 5);
    for device in devices() {
        let mut plan = fibonacci(settings).plan(&device).unwrap();
        assert_eq!(run(&mut plan, &[&[5], &[0], &[1]]).unwrap()[1], [5]);
        assert_eq!(run(&mut plan, &[&[6], &[0], &[1]]).unwrap_err().diagnostics()[0].code, "loop-limit");
    }
}

#[test]
fn a_variable_outlives_runs_and_new_plans_and_only_the_taken_branch_writes_it() {
    let (name, any) = (&[("name", "total".into())], TensorType { dtype: DType::I32, shape: Shape::ranked([None]) });
    let add = region(&[ints(&[1])], |graph, x| {
        let total = graph.apply_typed(&tosa::VARIABLE_READ, &[], name, &[ints(&[1]).into()])?[0];
        let more = graph.apply(&tosa::ADD, &[total, x[0]], &[])?;
        graph.apply(&tosa::VARIABLE_WRITE, &more, name)
    });
    let graph = region(&[any], |graph, x| {
        graph.declare_variable(
            &tosa::VARIABLE,
            "total",
            ints(&[1]),
            Some(Arc::new(Tensor::from_vec(vec![100], &[1])?)),
        )?;
        let (earlier, zero) = (graph.apply(&tosa::VARIABLE_READ, &[], name)?[0], number(graph, 0));
        let sum = graph.apply(&tosa::REDUCE_SUM, x, &[("axis", 0.into())])?[0];
        let is_positive = graph.apply(&tosa::GREATER, &[sum, zero], &[])?[0];
        graph.apply_regions(
            &tosa::COND_IF,
            &[is_positive, sum],
            [add, region(&[ints(&[1])], |_, _| Ok(vec![]))],
            &[],
        )?;
        Ok(vec![earlier, graph.apply(&tosa::VARIABLE_READ, &[], name)?[0]])
    });
    for device in devices() {
        let mut plan = graph.plan_for(&device, &[[0].as_slice().into()]).unwrap();
        assert_eq!(run(&mut plan, &[&[1]]).unwrap(), [[100], [101]]);
        assert_eq!(run(&mut plan, &[&[-7]]).unwrap(), [[101], [101]]);
        assert_eq!(run(&mut plan, &[&[2, 3]]).unwrap(), [[101], [106]]);
        plan.reset_variables().unwrap();
        assert_eq!(run(&mut plan, &[&[2]]).unwrap(), [[100], [102]]);
    }
    let needs = graph.requirements();
    assert_eq!(Vec::from_iter(needs.iter().map(|need| need.any_of()[0])), ["pro-int", "controlflow", "variable"]);
}

#[test]
fn a_variable_that_is_misused_leaves_the_result_undefined() {
    let name = &[("name", "v".into())];
    let fault = |declared: usize, ty: TensorType| {
        let graph = build(Settings::default(), &[], |graph, _| {
            (0..declared).try_for_each(|_| graph.declare_variable(&tosa::VARIABLE, "v", ints(&[2]), None))?;
            graph.apply_typed(&tosa::VARIABLE_READ, &[], name, &[ty.into()])
        });
        let error = graph.and_then(|graph| graph.plan(&Device::cpu())?.run(&[])).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::Undefined);
        error.diagnostics()[0].code
    };
    assert_eq!(fault(0, ints(&[2])), "unknown-variable");
    assert_eq!(fault(1, ints(&[2])), "unset-variable");
    assert_eq!(fault(1, ints(&[3])), "variable-mismatch");
    assert_eq!(fault(2, ints(&[2])), "variable-repeated");
}

#[test]
fn regions_must_match_their_op() {
    let (flag, same) = (TensorType::new(DType::Bool, &[1]), |ty: TensorType| region(&[ty], |_, x| Ok(x.to_vec())));
    let twice = region(&[ints(&[2])], |_, x| Ok(vec![x[0], x[0]]));
    for (op, inputs, regions, why) in [
        (
            &tosa::COND_IF,
            vec![flag.clone(), ints(&[2])],
            [same(ints(&[2])), same(ints(&[3]))],
            "inputs must match those of else_graph",
        ),
        (&tosa::COND_IF, vec![flag, ints(&[2])], [same(ints(&[2])), twice], "outputs of then_graph must match"),
        (
            &tosa::COND_IF,
            vec![TensorType::new(DType::Bool, &[2]), ints(&[2])],
            [same(ints(&[2])), same(ints(&[2]))],
            "elements(condition) == 1",
        ),
        (&tosa::COND_IF, vec![ints(&[1]), ints(&[2])], [same(ints(&[2])), same(ints(&[2]))], "condition must be bool"),
        (&tosa::WHILE_LOOP, vec![ints(&[1])], [same(ints(&[1])), same(ints(&[1]))], "cond_graph must give one bool"),
    ] {
        let error =
            build(Settings::default(), &inputs, |graph, x| graph.apply_regions(op, x, regions, &[])).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.to_string().contains(why), "{error}");
    }
}

#[test]
fn level_8k_bounds_nesting_and_lists() {
    let (mut settings, flag) = (Settings::default(), TensorType::new(DType::Bool, &[1]));
    settings.level = Level::EightK;
    let nested = |depth: usize, width: usize| {
        let types = vec![flag.clone(); width];
        (0..depth)
            .try_fold(region(&types, |_, x| Ok(x.to_vec())), |inner, _| {
                build(settings, &types, |graph, x| {
                    graph.apply_regions(&tosa::COND_IF, &[&x[..1], x].concat(), [inner.clone(), inner], &[])
                })
            })
            .map(drop)
            .map_err(|error| error.kind())
    };
    assert_eq!(
        [nested(6, 1), nested(7, 1), nested(1, 64), nested(1, 65)],
        [Ok(()), Err(ErrorKind::Invalid), Ok(()), Err(ErrorKind::Undefined)]
    );
}

#[test]
fn regions_that_share_regions_are_counted_in_line() {
    let flag = [TensorType::new(DType::Bool, &[1])];
    let around = |inner: Arc<Graph>, _| {
        build(Settings::default(), &flag, |graph, x| {
            graph.apply_regions(&tosa::COND_IF, &[x[0], x[0]], [Arc::clone(&inner), inner], &[])
        })
    };
    let error = (0..200).try_fold(region(&flag, |_, x| Ok(x.to_vec())), around).unwrap_err();
    assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains("262143 ops"), "{error}");
}

#[test]
fn the_deepest_regions_fit_a_threads_stack() -> Result<()> {
    let flag = [TensorType::new(DType::Bool, &[1])];
    let plain = region(&flag, |_, x| Ok(x.to_vec()));
    let around = |inner, _| {
        build(Settings::default(), &flag, |graph, x| {
            graph.apply_regions(&tosa::COND_IF, &[x[0], x[0]], [inner, Arc::clone(&plain)], &[])
        })
    };
    let graph = (0..256).try_fold(Arc::clone(&plain), around)?;
    assert_eq!(graph.plan(&Device::cpu())?.run(&[TensorView::from(&[true][..])])?[0].as_slice::<bool>()?, [true]);
    Ok(())
}
